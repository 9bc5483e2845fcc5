import type { Point } from '../../src/grid/types.js';
import { pointAt } from '../model/terrain.js';
import type { Replay } from './replay.js';
import { QUEUED, SETTLED, type Trace } from './trace.js';

/** The side of the bitboard's tiles. */
export const TILE = 8;

/** What one visit did to its tile and to those beside it. Both the sentence and the masks are made from this. */
interface TileStep {
  corner: Point;
  /** Cells of the tile: those that the flood began from, all that it settled, and the doors that it came up to. */
  waiting: number[];
  flooded: number[];
  doors: number[];
  /** How many cells of other tiles it reached, at the same cost and at 1 more. */
  spilled: number;
  doorsBeyond: number;
}

/** The top left cell of the tile that holds `cell`. */
export function tileAround(trace: Trace, cell: number): Point {
  const { x, y } = pointAt(trace, cell);
  return { x: x - (x % TILE), y: y - (y % TILE) };
}

/** For any step of the bitboard but step 0. */
export function tileStep(replay: Replay): TileStep {
  const { trace, step } = replay;
  const settled = replay.entries(SETTLED);
  const flooded = new Set(settled.map(({ cell }) => cell));
  const corner = tileAround(trace, settled[0].cell);
  // Whatever is flooded now and had an event before was waiting.
  const waiting = trace.cells.subarray(0, trace.ends[step - 1]).filter((cell) => flooded.has(cell));
  const done: TileStep = {
    corner,
    waiting: [...waiting],
    flooded: [...flooded],
    doors: [],
    spilled: 0,
    doorsBeyond: 0,
  };
  for (const { cell, cost } of replay.entries(QUEUED)) {
    const { x, y } = tileAround(trace, cell);
    if (x === corner.x && y === corner.y) done.doors.push(cell);
    else if (cost > settled[0].cost) done.doorsBeyond++;
    else done.spilled++;
  }
  return done;
}
