import type { Board } from '../grid/board.js';
import type { Sources } from '../grid/places.js';
import type { Shape } from '../grid/shape.js';
import { pocketOf } from '../search/pocket.js';
import { type Settings, searchAll, searchPath } from '../search/run.js';

/** How far around a single target, in cells, the nearest cells are tried before all are. */
const NEARBY = 32;

/**
 * The cheapest way to the reachable cells that are nearest, in a straight line, to any of `targets`.
 * None of the targets may be reachable itself.
 */
export function closestPath(
  board: Board,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
): number[] | null {
  if (targets.length === 0) return null;
  const pathTo = (cells: number[]): number[] | null => searchPath(board, sources, cells, settings);
  // A click on a wall or into a locked room needs no search of everything that can be reached.
  const likely = targets.length === 1 ? nearestNotWalledIn(board, sources, targets[0]) : [];
  return pathTo(likely) ?? pathTo(nearest(board.shape, edgeOfReach(board, sources, settings), targets));
}

/** The nearest open cells that are not in a small pocket, or none if those are not nearby. */
function nearestNotWalledIn(board: Board, sources: Sources, target: number): number[] {
  const { shape } = board;
  const { x, y } = shape.point(target);
  const walledIn = new Set<number>();
  for (let radius = 1; radius <= NEARBY; radius *= 2) {
    const reach = (radius * Math.min(shape.leastWidth, shape.leastHeight)) ** 2 * (1 - 1e-9);
    const disc: number[] = [];
    for (let row = Math.max(0, y - radius); row <= Math.min(shape.height - 1, y + radius); row++) {
      for (let column = Math.max(0, x - radius); column <= Math.min(shape.width - 1, x + radius); column++) {
        const cell = shape.cell(column, row);
        if (board.isOpen(cell) && squaredDistance(shape, cell, target) < reach) disc.push(cell);
      }
    }
    for (;;) {
      const left = disc.filter((cell) => !walledIn.has(cell));
      if (left.length === 0) break;
      const cells = nearest(shape, left, [target]);
      const pocket = pocketOf(board, { sources, targets: cells }, 4 * NEARBY ** 2);
      if (pocket === null) return cells;
      for (const cell of pocket) walledIn.add(cell);
    }
  }
  return [];
}

/** The reached cells beside an unreached one. Any other has a reached neighbour that is nearer. */
function edgeOfReach(board: Board, sources: Sources, settings: Settings): number[] {
  const costs = searchAll(board, sources, settings);
  const sides = board.shape.offsets.slice(0, 4);
  const edge: number[] = [];
  costs.forEach((cell) => {
    if (sides.some((offset) => costs.at(cell + offset) === Infinity)) edge.push(cell);
  });
  return edge;
}

/** Those of `cells` that are nearest to any of `targets`. */
function nearest(shape: Shape, cells: readonly number[], targets: readonly number[]): number[] {
  // In order of row, so that each cell looks only at the targets whose row is near enough to matter.
  const sorted = Int32Array.from(targets).sort();
  let least = Infinity;
  let split = 0;
  const candidates = Int32Array.from(cells).sort();
  const distances = Array.from(candidates, (cell) => {
    while (split < sorted.length && sorted[split] < cell) split++;
    let distance = Infinity;
    for (const step of [1, -1]) {
      for (let rank = step > 0 ? split : split - 1; rank >= 0 && rank < sorted.length; rank += step) {
        if (((shape.y(sorted[rank]) - shape.y(cell)) * shape.leastHeight) ** 2 > least * (1 + 1e-12)) break;
        distance = Math.min(distance, squaredDistance(shape, cell, sorted[rank]));
        least = Math.min(least, distance);
      }
    }
    return distance;
  });
  return Array.from(candidates).filter((_, index) => distances[index] <= least * (1 + 1e-12));
}

function squaredDistance(shape: Shape, a: number, b: number): number {
  return (
    ((shape.x(a) - shape.x(b)) * shape.leastWidth) ** 2 + ((shape.y(a) - shape.y(b)) * shape.leastHeight) ** 2
  );
}
