import { Outside } from '../../../grid/places.js';
import type { View } from '../../../grid/view.js';
import { isPlain } from '../../../steps/traits.js';
import type { Query } from '../../search.js';
import { NO_WEBASSEMBLY } from '../wasm.js';
import { compile } from './kernel.js';
import { tileCount } from './resident.js';

/** What the bitboard lacks to serve this query, or null. */
export function bitboardNeeds(view: View, { want, sources }: Query): string | null {
  const { census, shape } = view;
  if (shape.moves !== 4) return '4 moves';
  if (!isPlain(view)) return 'a grid with no wrapping, links or elevation';
  if (!view.ground.frictionless) return 'a grid with no friction';
  if (census.heavy > 0) return 'every toll to be 0, 1 or solid';
  // Its walk counts steps.
  if (want === 'path' && !shape.square) return 'square cells';
  // Counting on from a larger one would not be exact.
  const whole =
    sources instanceof Outside ||
    sources.costs.every((cost) => Number.isInteger(cost) && cost >= 0 && cost < 2 ** 52);
  if (!whole) return 'whole starting costs of 0 or more';
  // The ring of tiles around a strip a few cells wide would not fit in WebAssembly's memory.
  if (tileCount(shape) >= 2 ** 23) return 'a grid that is less long and thin';
  return compile() === null ? NO_WEBASSEMBLY : null;
}
