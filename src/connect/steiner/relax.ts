import type { Clock } from './clock.js';
import type { Dual } from './dual.js';
import { flowLayoutOf } from './flow-layout.js';
import type { Problem } from './problem.js';
import { Relaxation } from './relaxation.js';
import { settle } from './settle.js';

/** Steps of the relaxation between two readings of its bound. Fewer do not beat an ascent. */
const STRIDE = 50;
/** About 300 MB. */
const MOST_FLOWS = 2 ** 23;

/** How to run a relaxation. */
export interface Relaxing {
  /** Between what an edge and a link of a good tree cost. */
  scale: number;
  /** It ends after this many strides or this much work, or when `isEnough` says so of a bound. */
  strides: number;
  work: number;
  isEnough: (bound: number) => boolean;
}

/** Improves on a problem's moats, and says how much each node is used. Null if one stride is too much work. */
export function relax(
  { graph, root, moats }: Problem,
  { scale, strides, work, isEnough }: Relaxing,
  clock: Clock,
): { dual: Dual; usage: Float32Array } | null {
  const end = clock.work + work;
  const layout = flowLayoutOf(graph, root, moats, Math.min(MOST_FLOWS, work / STRIDE), clock);
  if (layout === null) return null;
  const relaxation = new Relaxation(graph, layout, scale, clock);
  for (let stride = 1; ; stride++) {
    for (let step = 0; step < STRIDE; step++) relaxation.step();
    const dual = settle(graph, root, relaxation, clock);
    if (isEnough(dual.bound) || stride === strides || clock.work > end)
      return { dual, usage: relaxation.usage() };
  }
}
