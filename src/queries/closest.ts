import { inSlices, type Job, QUANTUM } from '../base/job.js';
import { rounding } from '../base/ties.js';
import { PAGE_BITS } from '../grid/codes.js';
import { SIDES } from '../grid/directions.js';
import { boxAround, Distance } from '../grid/distance.js';
import { squaredMetric } from '../grid/metrics.js';
import type { Sources } from '../grid/places.js';
import type { Shape } from '../grid/shape.js';
import type { View } from '../grid/view.js';
import { queryOf, type Settings, solve } from '../search/driver.js';
import { labellingEngine } from '../search/engines/choose.js';
import { turningEngine } from '../search/engines/turns/turn-search.js';
import { type Flood, floodOf } from '../search/flood.js';
import { labelsOf } from '../search/memory/labels.js';
import type { Workspace } from '../search/memory/workspace.js';

/** How far around the targets, in cells, the nearest cells are tried before all are. */
const NEARBY = 64;
/** The most words that a flood may take to show that the cells near the targets are walled in. */
const POCKET = 4096;

/**
 * What `findWay` gives for the reachable cells that are nearest, in a straight line, to any of `targets`.
 * None of the targets may be reachable itself. It ends only on cells that are open in `view`, which lacks the workspace's way out of solid ones.
 *
 * It tries three sets of cells, each dearer to find. Each holds all that can be reached within some distance of
 * the targets. So if a way leads to one of its nearest cells, no reachable cell is nearer.
 */
export function* toClosest<T>(
  workspace: Workspace,
  view: View,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
  findWay: (ends: readonly number[]) => Job<T | null>,
): Job<T | null> {
  if (targets.length === 0) return null;
  const flood = floodOf(workspace);
  const gapOf = gapsTo(view.shape, targets);
  function* wayToNearest(cells: Job<number[]>): Job<T | null> {
    return yield* findWay(yield* nearest(yield* cells, gapOf));
  }
  // Under a limit, much that a flood covers is out of reach. And its shore is that of each floor alone.
  const floodKnows = settings.limit === Infinity && view.shape.depth === 1 && view === workspace.view;
  return (
    (yield* wayToNearest(nearbyCells(view, flood.reset(sources.cells), targets, gapOf))) ??
    (floodKnows ? yield* wayToNearest(shoreOf(flood.reset(targets), sources)) : null) ??
    (yield* wayToNearest(reachedCells(workspace, view, sources, settings)))
  );
}

/** The square of the straight line from a cell to the targets. Where it is over `enough`, any number that is too. */
type GapOf = (cell: number, enough: number) => number;

function gapsTo(shape: Shape, targets: readonly number[]): GapOf {
  const byFloor: number[][] = [];
  for (const cell of targets) {
    byFloor[shape.z(cell)] ??= [];
    byFloor[shape.z(cell)].push(cell);
  }
  const floors = byFloor.flatMap((cells, z) => ({
    z,
    distance: new Distance(shape, cells, squaredMetric(shape)),
  }));
  return (cell, enough) => {
    let least = Infinity;
    for (const { z, distance } of floors) {
      const rise = (z - shape.z(cell)) * shape.leastWidth;
      least = Math.min(least, rise * rise + distance.from(shape.x(cell), shape.y(cell), enough));
    }
    return least;
  };
}

/**
 * The nearest open cells that are not in a small pocket, or none if those are not nearby.
 * A click on a wall or into a locked room thus needs no search of everything that can be reached.
 */
function* nearbyCells(view: View, flood: Flood, targets: readonly number[], gapOf: GapOf): Job<number[]> {
  const { shape } = view;
  const isPocket = (cells: readonly number[]): boolean => {
    for (const cell of cells) flood.add(cell);
    return flood.advance(POCKET + cells.length) && !flood.met;
  };
  const [left, right, top, bottom] = boxAround(shape, targets);
  if ((right - left + 1) * (bottom - top + 1) > 4 * targets.length + NEARBY ** 2 || !isPocket(targets))
    return [];
  for (let radius = 2; radius <= (shape.depth > 1 ? NEARBY / 8 : NEARBY); radius *= 2) {
    // Lines of hexagons lie closer together than their width.
    const covered = 0.8 * radius * Math.min(shape.leastWidth, shape.leastHeight);
    const reach = covered * covered;
    const ring: { cell: number; gap: number }[] = [];
    for (let line = 0; line < (bottom - top + 2 * radius + 1) * shape.depth; line++) {
      const y = top - radius + Math.floor(line / shape.depth);
      for (let x = left - radius; x <= right + radius; x++) {
        const cell = shape.cellRound(x, y, (line % shape.depth) * shape.floorSize);
        const gap = view.isOpen(cell) && !flood.has(cell) ? gapOf(cell, 2 * reach) : Infinity;
        if (gap <= reach) ring.push({ cell, gap });
      }
      yield;
    }
    ring.sort((a, b) => a.gap - b.gap);
    for (const [rank, { cell }] of ring.entries()) {
      if (flood.has(cell)) continue;
      if (!isPocket([cell])) return ring.slice(rank).map(({ cell }) => cell);
      yield;
    }
  }
  return [];
}

/** The cells joined to the sources that are beside one that is not. Any other has a neighbour that is nearer. */
function* shoreOf(flood: Flood, sources: Sources): Job<number[]> {
  for (const cell of sources.cells) flood.add(cell);
  while (!flood.advance(QUANTUM)) yield;
  return flood.met ? [] : yield* flood.shore();
}

/** All the cells that a search reaches, but for some that have a nearer neighbour. */
function* reachedCells(
  workspace: Workspace,
  view: View,
  sources: Sources,
  settings: Settings,
): Job<number[]> {
  const { shape } = view;
  const query = queryOf('all', sources, [], settings);
  yield* solve(
    workspace,
    query,
    settings.turns ? turningEngine(settings.turns) : labellingEngine(workspace.view, query),
    null,
  );
  const labels = labelsOf(workspace);
  const isReached = (cell: number): boolean => labels.at(cell) < Infinity && view.isOpen(cell);
  const cells: number[] = [];
  for (const page of labels.pages.subarray(0, labels.count)) {
    for (let cell = page << PAGE_BITS, end = cell + shape.pageLength; cell < end; cell++) {
      if (!isReached(cell)) continue;
      if (shape.depth > 1 || !SIDES.every((_, direction) => isReached(shape.step(cell, direction))))
        cells.push(cell);
    }
    yield;
  }
  return cells;
}

/** Those of `cells` that are nearest. */
function* nearest(cells: readonly number[], gapOf: GapOf): Job<number[]> {
  let enough = Infinity;
  let best: { cell: number; gap: number }[] = [];
  yield* inSlices(cells.length, QUANTUM, (from, to) => {
    for (const cell of cells.slice(from, to)) {
      const gap = gapOf(cell, enough);
      enough = Math.min(enough, gap + rounding(gap));
      if (gap <= enough) best.push({ cell, gap });
    }
    best = best.filter(({ gap }) => gap <= enough);
  });
  return best.map(({ cell }) => cell);
}
