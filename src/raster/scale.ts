import type { Scale } from '../draw/scene.js';
import { cellSizeOf, metresPerLength } from '../geo/cell-size.js';
import type { Frame, Lengths } from '../geo/types.js';

/** What a scale bar goes by. There is none where the unit is unknown, or the rows' widths differ by over a tenth. */
export function scaleOf(frame: Frame, lengths: Lengths | undefined): Scale | undefined {
  const metres = metresPerLength(frame);
  if (metres === null) return undefined;
  const size = cellSizeOf(frame, lengths);
  const across = typeof size === 'number' ? size : size.x;
  const widths = typeof across === 'number' ? [across] : Array.from(across);
  const middle = widths[widths.length >> 1];
  const even = widths.every((width) => Math.abs(width - middle) <= middle / 10);
  return even ? { perCell: metres * middle, unit: 'm' } : undefined;
}
