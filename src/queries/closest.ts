import { inSlices, type Job, QUANTUM } from '../base/job.js';
import { rounding } from '../base/ties.js';
import { PAGE_BITS } from '../grid/codes.js';
import { SIDES } from '../grid/directions.js';
import { boxAround, Distance } from '../grid/distance.js';
import { squaredMetric } from '../grid/metrics.js';
import type { Sources } from '../grid/places.js';
import type { View } from '../grid/view.js';
import { queryOf, type Settings, solve } from '../search/driver.js';
import { labellingEngine } from '../search/engines/choose.js';
import { type Flood, floodOf } from '../search/flood.js';
import { labelsOf } from '../search/memory/labels.js';
import type { Workspace } from '../search/memory/workspace.js';
import { findPath } from '../walk/trip.js';

/** How far around the targets, in cells, the nearest cells are tried before all are. */
const NEARBY = 64;
/** The most words that a flood may take to show that the cells near the targets are walled in. */
const POCKET = 4096;

/**
 * The cheapest way to the reachable cells that are nearest, in a straight line, to any of `targets`.
 * None of the targets may be reachable itself.
 *
 * It tries three sets of cells, each dearer to find. Each holds all that can be reached within some distance of
 * the targets. So if a way leads to one of its nearest cells, no reachable cell is nearer.
 */
export function* closestPath(
  workspace: Workspace,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
): Job<number[] | null> {
  if (targets.length === 0) return null;
  const { view } = workspace;
  const flood = floodOf(workspace);
  const distance = new Distance(view.shape, targets, squaredMetric(view.shape));
  const pathTo = (cells: Job<number[]>): Job<number[] | null> =>
    pathToNearest(workspace, sources, cells, distance, settings);
  return (
    (yield* pathTo(nearbyCells(view, flood.reset(sources.cells), targets, distance))) ??
    // Under a limit, much that a flood covers is out of reach.
    (settings.limit < Infinity ? null : yield* pathTo(shoreOf(flood.reset(targets), sources))) ??
    (yield* pathTo(edgeOfReach(workspace, sources, settings)))
  );
}

/**
 * The nearest open cells that are not in a small pocket, or none if those are not nearby.
 * A click on a wall or into a locked room thus needs no search of everything that can be reached.
 */
function* nearbyCells(
  view: View,
  flood: Flood,
  targets: readonly number[],
  distance: Distance,
): Job<number[]> {
  const { shape } = view;
  const isPocket = (cells: readonly number[]): boolean => {
    for (const cell of cells) flood.add(cell);
    return flood.advance(POCKET + cells.length) && !flood.met;
  };
  const { left, right, top, bottom } = boxAround(shape, targets);
  if ((right - left + 1) * (bottom - top + 1) > 4 * targets.length + NEARBY ** 2 || !isPocket(targets))
    return [];
  for (let radius = 2; radius <= NEARBY; radius *= 2) {
    // Lines of hexagons lie closer together than their width.
    const covered = 0.8 * radius * Math.min(shape.leastWidth, shape.leastHeight);
    const reach = covered * covered;
    const ring: { cell: number; gap: number }[] = [];
    for (let y = top - radius; y <= bottom + radius; y++) {
      for (let x = left - radius; x <= right + radius; x++) {
        const cell = shape.cellRound(x, y);
        const gap =
          view.isOpen(cell) && !flood.has(cell)
            ? distance.from(shape.x(cell), shape.y(cell), 2 * reach)
            : Infinity;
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

/** The same for the cells that a search reaches. */
function* edgeOfReach(workspace: Workspace, sources: Sources, settings: Settings): Job<number[]> {
  const { view } = workspace;
  const query = queryOf('costs', sources, [], settings);
  yield* solve(workspace, query, labellingEngine(view, query), null);
  const labels = labelsOf(workspace);
  const edge: number[] = [];
  for (const page of labels.pages.subarray(0, labels.count)) {
    for (let place = 0; place < view.shape.pageLength; place++) {
      const cell = (page << PAGE_BITS) + place;
      // The spare entries of a row are solid.
      if (labels.at(cell) === Infinity || !view.isOpen(cell)) continue;
      if (SIDES.some((_, direction) => labels.at(view.shape.step(cell, direction)) === Infinity))
        edge.push(cell);
    }
    yield;
  }
  return edge;
}

function* pathToNearest(
  workspace: Workspace,
  sources: Sources,
  cells: Job<number[]>,
  distance: Distance,
  settings: Settings,
): Job<number[] | null> {
  return yield* findPath(
    workspace,
    sources,
    yield* nearest(workspace.view, yield* cells, distance),
    settings,
  );
}

/** Those of `cells` that are nearest. */
function* nearest({ shape }: View, cells: readonly number[], distance: Distance): Job<number[]> {
  let enough = Infinity;
  let best: { cell: number; gap: number }[] = [];
  yield* inSlices(cells.length, QUANTUM, (from, to) => {
    for (const cell of cells.slice(from, to)) {
      const gap = distance.from(shape.x(cell), shape.y(cell), enough);
      enough = Math.min(enough, gap + rounding(gap));
      if (gap <= enough) best.push({ cell, gap });
    }
    best = best.filter(({ gap }) => gap <= enough);
  });
  return best.map(({ cell }) => cell);
}
