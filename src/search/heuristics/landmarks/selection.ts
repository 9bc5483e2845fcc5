// Chooses the landmarks, and finds every cell's cost from each.

import { inSlices, type Job, QUANTUM } from '../../../base/job.js';
import { SIDES } from '../../../grid/directions.js';
import { boxAround } from '../../../grid/distance.js';
import { freeSources } from '../../../grid/places.js';
import type { View } from '../../../grid/view.js';
import { queryOf, solve } from '../../driver.js';
import { labellingEngine } from '../../engines/choose.js';
import { type Flood, floodOf } from '../../flood.js';
import { labelsOf } from '../../memory/labels.js';
import type { Workspace } from '../../memory/workspace.js';
import { LANDMARKS, LARGEST } from './bound.js';

/** The landmarks are chosen among this many cells each way. */
const SAMPLES = 32;
/** A landmark helps the trips that head towards it or away, so they stand all round: as shares of a box, across and down. */
const STATIONS = [
  [0, 0],
  [1, 1],
  [1, 0],
  [0, 1],
  [0.5, 0],
  [0.5, 1],
  [0, 0.5],
  [1, 0.5],
];

/** For each cell, its cost from each landmark, or NaN. */
export function* selectLandmarks(workspace: Workspace): Job<Float32Array> {
  const { view } = workspace;
  const { pages, pageLength } = view.shape;
  const islands = yield* islandsOf(view, floodOf(workspace));
  const potentials = new Float32Array(LANDMARKS * pages * pageLength);
  for (let landmark = 0; landmark < LANDMARKS; landmark++) {
    // No way leads from one island to another, so one search serves a landmark on each.
    const sources = freeSources(islands.map((cells) => nearestTo(view, cells, STATIONS[landmark])));
    const query = queryOf('all', sources, [], { limit: Infinity, way: 'forwards' });
    yield* solve(workspace, query, labellingEngine(view, query), null);
    const { table, costs } = labelsOf(workspace);
    yield* inSlices(pages, 16, (from, to) => {
      for (let page = from; page < to; page++) {
        for (let place = 0; place < pageLength; place++) {
          const cost = costs[table[page] + place];
          potentials[LANDMARKS * (page * pageLength + place) + landmark] =
            cost < Infinity ? Math.min(cost, LARGEST) : Number.NaN;
        }
      }
    });
  }
  return potentials;
}

/** Open cells from all over the view, grouped by the islands that have more than one. */
function* islandsOf(view: View, flood: Flood): Job<number[][]> {
  const islands: number[][] = [];
  let rest = samplesOf(view);
  while (rest.length > 0) {
    flood.reset([]).add(rest[0]);
    do yield;
    while (!flood.advance(QUANTUM));
    const island = rest.filter((cell) => flood.has(cell));
    if (island.length > 1) islands.push(island);
    rest = rest.filter((cell) => !flood.has(cell));
  }
  return islands;
}

function samplesOf(view: View): number[] {
  const { shape } = view;
  const samples = new Set<number>();
  for (let row = 0; row < SAMPLES; row++) {
    for (let column = 0; column < SAMPLES; column++) {
      const x = Math.floor((column * (shape.width - 1)) / (SAMPLES - 1));
      const y = Math.floor((row * (shape.height - 1)) / (SAMPLES - 1));
      // Any cell near will do, so that the samples cannot fall in step with a pattern of walls.
      const cell = shape.cell(x, y) + ((row + column) % shape.depth) * shape.floorSize;
      const near = [cell, ...SIDES.map((_, direction) => shape.step(cell, direction))];
      const open = near.find((other) => view.isOpen(other));
      if (open !== undefined) samples.add(open);
    }
  }
  return [...samples];
}

function nearestTo({ shape }: View, cells: number[], [across, down]: number[]): number {
  const [left, right, top, bottom] = boxAround(shape, cells);
  // Where the edges meet, the stations are spread over the whole way round.
  const x = left + across * (right - left) * (shape.wrapsX ? 2 / 3 : 1);
  const y = top + down * (bottom - top) * (shape.wrapsY ? 2 / 3 : 1);
  const gapOf = (cell: number): number => (shape.x(cell) - x) ** 2 + (shape.y(cell) - y) ** 2;
  return cells.reduce((nearest, cell) => (gapOf(cell) < gapOf(nearest) ? cell : nearest));
}
