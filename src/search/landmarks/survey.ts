// Chooses the landmarks, and finds every cell's cost from each.

import { inSlices, type Job, QUANTUM } from '../../base/job.js';
import type { Board } from '../../grid/board.js';
import { boxAround } from '../../grid/distance.js';
import { freeSources } from '../../grid/places.js';
import type { Flood } from '../../steps/flood.js';
import { labelsOf } from '../memory/shared-labels.js';
import { inWorkspace, type Workspace } from '../memory/workspace.js';
import { finish, floodOf } from '../run.js';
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

/** For each cell, in the shape's strips, its cost from each landmark, or NaN. The bitboard must not serve the board. */
export function survey(board: Board): Job<Float32Array> {
  return inWorkspace(board, surveyIn);
}

function* surveyIn(workspace: Workspace): Job<Float32Array> {
  const { board } = workspace;
  const { strips } = board.shape;
  const islands = yield* islandsOf(board, floodOf(workspace));
  const potentials = new Float32Array(LANDMARKS * strips.size);
  yield* inSlices(potentials.length, 64 * QUANTUM, (from, to) => potentials.fill(Number.NaN, from, to));
  for (let landmark = 0; landmark < LANDMARKS; landmark++) {
    // No way leads from one island to another, so one search serves a landmark on each.
    const sources = freeSources(islands.map((cells) => nearestTo(board, cells, STATIONS[landmark])));
    yield* finish(
      workspace,
      { want: 'costs', sources, targets: [], limit: Infinity, way: 'forwards' },
      'auto',
    );
    const labels = labelsOf(workspace);
    yield* inSlices(strips.size, 16 * QUANTUM, (from, to) => {
      for (let index = from; index < to; index++) {
        const cost = labels.atIndex(index);
        if (cost < Infinity) potentials[LANDMARKS * index + landmark] = Math.min(cost, LARGEST);
      }
    });
  }
  return potentials;
}

/** Open cells from all over the board, grouped by the islands that have more than one. */
function* islandsOf(board: Board, flood: Flood): Job<number[][]> {
  const islands: number[][] = [];
  let rest = samplesOf(board);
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

function samplesOf(board: Board): number[] {
  const { shape } = board;
  const samples = new Set<number>();
  for (let row = 0; row < SAMPLES; row++) {
    for (let column = 0; column < SAMPLES; column++) {
      const x = Math.floor((column * (shape.width - 1)) / (SAMPLES - 1));
      const y = Math.floor((row * (shape.height - 1)) / (SAMPLES - 1));
      // Any cell near will do, so that the samples cannot fall in step with a pattern of walls.
      const near = [
        shape.cell(x, y),
        ...shape.offsets.slice(0, 8).map((offset) => shape.cell(x, y) + offset),
      ];
      const open = near.find((cell) => board.isOpen(cell));
      if (open !== undefined) samples.add(open);
    }
  }
  return [...samples];
}

function nearestTo({ shape }: Board, cells: number[], [across, down]: number[]): number {
  const { left, right, top, bottom } = boxAround(shape, cells);
  // Where the edges meet, the stations are spread over the whole way round.
  const x = left + across * (right - left) * (shape.wrapsX ? 2 / 3 : 1);
  const y = top + down * (bottom - top) * (shape.wrapsY ? 2 / 3 : 1);
  const gapOf = (cell: number): number => (shape.x(cell) - x) ** 2 + (shape.y(cell) - y) ** 2;
  return cells.reduce((nearest, cell) => (gapOf(cell) < gapOf(nearest) ? cell : nearest));
}
