import type { BestTree } from './best-tree.js';
import type { Clock } from './clock.js';
import { growTreeByUsage } from './grow-tree.js';
import { type Problem, reduce, through, without } from './problem.js';
import { relax } from './relax.js';
import { lift } from './subgraph.js';

/** The most cases that may wait, each with a graph of its own. */
const MOST_CASES = 100;
/** Each case starts from the moats of the one before, so a short run does. */
const STRIDES = 4;

/**
 * Branch and bound: splits the problem on a node that the relaxation half uses, into the trees with it
 * and those without. Returns whether it got through every case within `work`, which proves the best tree best.
 */
export function split(whole: Problem, best: BestTree, work: number, clock: Clock): boolean {
  const end = clock.work + work;
  const cases = [whole];
  for (let problem = cases.pop(); problem; problem = cases.pop()) {
    if (clock.work > end || cases.length > MOST_CASES) return false;
    const { graph, root, paid, origins } = problem;
    const isEnough = (bound: number): boolean => paid + bound > best.ceiling;
    const relaxed = relax(problem, { scale: best.scale, strides: STRIDES, work, isEnough }, clock);
    if (relaxed === null) return false;
    best.offer(lift(problem, growTreeByUsage(graph, root, relaxed.usage, clock)));
    const smaller = reduce(problem, relaxed.dual, best.ceiling - paid, clock);
    if (smaller === null) continue;
    const usages = new Map(Array.from(origins, (origin, node) => [origin, relaxed.usage[node]]));
    const node = mostInDoubt(smaller, usages);
    if (node < 0) best.offer(Array.from(smaller.origins));
    else cases.push(...[without(smaller, node, clock) ?? [], through(smaller, node, clock)].flat());
  }
  return true;
}

/** The node whose usage is nearest one half, with more say for those that have more edges. -1 if all are terminals. */
function mostInDoubt({ graph, origins }: Problem, usages: Map<number, number>): number {
  let [chosen, most] = [-1, -1];
  for (let node = graph.terminals; node < graph.size; node++) {
    const usage = Math.min(1, usages.get(origins[node]) ?? 0);
    const doubt = usage * (1 - usage) * (graph.first[node + 1] - graph.first[node]);
    if (doubt > most) [chosen, most] = [node, doubt];
  }
  return chosen;
}
