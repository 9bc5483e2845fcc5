// The directed flow relaxation of Wong, 1984.
import type { Tree } from '../graph/tree.js';
import type { Problem } from '../reductions/problem.js';
import type { Dual } from './dual.js';
import { repairDual } from './dual-repair.js';
import { flowLayoutOf } from './flow-layout.js';
import { PrimalDual } from './primal-dual.js';

/** Steps of the relaxation between two readings of its bound. Fewer do not beat an ascent. */
const STRIDE = 50;
/** About 300 MB. */
const MOST_FLOWS = 2 ** 23;

/**
 * Improves on a problem's moats, and says how much each node is used. Null if one stride is too much work.
 * It ends after so many `strides` or so much `work`, or when `isEnough` says so of a bound.
 */
export function flowRelaxation(
  { graph, root, moats }: Problem,
  tree: Tree,
  { strides, work, isEnough }: { strides: number; work: number; isEnough: (bound: number) => boolean },
): { dual: Dual; usage: Float32Array } | null {
  // Between what an edge and a key path of a good tree cost.
  const scale = tree.cost / Math.sqrt(tree.nodes.length * graph.terminals);
  const end = graph.clock.work + work;
  const layout = flowLayoutOf(graph, root, moats, Math.min(MOST_FLOWS, work / STRIDE));
  if (layout === null) return null;
  const relaxation = new PrimalDual(graph, layout, scale);
  for (let stride = 1; ; stride++) {
    for (let step = 0; step < STRIDE; step++) relaxation.step();
    const dual = repairDual(graph, root, relaxation);
    if (isEnough(dual.bound) || stride === strides || graph.clock.work > end)
      return { dual, usage: relaxation.usage() };
  }
}
