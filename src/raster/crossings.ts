// A grid charges a toll for each cell entered, and a feature charges once for a crossing, however many cells that takes.
// So its toll is split between its banks: half on the way in and half on the way out, with nothing in between.
// Where a single cell lies between the two banks, it takes the whole. That goes by a cell's eight neighbours alone.
import { forEachCell, forEachRun } from '../grid/region.js';
import type { Point, Region } from '../grid/types.js';
import type { Ground } from './ground.js';

/** The cells of a feature, and what it costs to cross. */
export interface Crossing {
  region: Region;
  toll: number;
}

/** Clockwise from the north, so that those of even rank share a side with the cell. */
const NEIGHBOURS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
];

/** Sets of neighbours, as a bit for each. */
const ALL = 0b11111111;
const SIDES = 0b01010101;
const NORTH_AND_SOUTH = 0b00010001;
const EAST_AND_WEST = 0b01000100;

/** What a cell is to the feature in hand. 0 is in no feature. */
const ANOTHERS = 1;
const OWN = 2;

/** Calls `visit` once for each cell that has a toll. Where features overlap, the greatest holds. */
export function forEachToll(
  ground: Omit<Ground, 'squeezes'>,
  crossings: readonly Crossing[],
  visit: (cell: Point, toll: number) => void,
): void {
  if (crossings.length === 0) return;
  const { width, height } = ground;
  // Of these two, only the pages that hold a feature are ever touched.
  const marks = new Uint8Array(width * height);
  const tolls = new Float64Array(width * height);
  const charged: number[] = [];
  const mark = (region: Region, value: number): void =>
    forEachRun(region, (y, left, right) => marks.fill(value, y * width + left, y * width + right));
  for (const { region } of crossings) mark(region, ANOTHERS);
  for (const { region, toll } of crossings) {
    mark(region, OWN);
    const plugs = ground.cutsCorners ? plugsOf(region, marks, width) : { runs: new Int32Array() };
    mark(plugs, OWN);
    const charge = (x: number, y: number): void => {
      const paid = toll * shareAt(ground, marks, x, y);
      const index = y * width + x;
      if (paid <= tolls[index]) return;
      if (tolls[index] === 0) charged.push(index);
      tolls[index] = paid;
    };
    for (const part of [region, plugs]) forEachCell(part, charge);
    for (const part of [region, plugs]) mark(part, ANOTHERS);
  }
  for (const index of charged) visit({ x: index % width, y: Math.floor(index / width) }, tolls[index]);
}

/** A cell wherever two of a feature's meet only at a corner, so that no diagonal step passes between them. */
function plugsOf(region: Region, marks: Uint8Array, width: number): Region {
  const runs: number[] = [];
  const plug = (x: number, y: number, beside: number): void => {
    const below = (y + 1) * width;
    const meet = beside >= 0 && beside < width && marks[below + beside] === OWN && marks[below + x] !== OWN;
    if (meet) runs.push(y, beside, beside + 1);
  };
  forEachRun(region, (y, left, right) => {
    plug(left, y, left - 1);
    plug(right - 1, y, right);
  });
  return { runs: Int32Array.from(runs) };
}

/** The share of its feature's toll that a cell takes. No way comes in from a solid cell, so that is no bank. */
function shareAt(ground: Omit<Ground, 'squeezes'>, marks: Uint8Array, x: number, y: number): number {
  const { width, height } = ground;
  // The open neighbours that are not the feature's, and those of them that are in no feature at all.
  let outside = 0;
  let clear = 0;
  for (let rank = 0; rank < NEIGHBOURS.length; rank++) {
    const column = along(x + NEIGHBOURS[rank].x, width, ground.wrapsX);
    const row = along(y + NEIGHBOURS[rank].y, height, ground.wrapsY);
    if (column < 0 || row < 0 || marks[row * width + column] === OWN || !ground.isOpen(column, row)) continue;
    outside |= 1 << rank;
    if (marks[row * width + column] === 0) clear |= 1 << rank;
  }
  const entrances = ground.cutsCorners ? ALL : SIDES;
  if ((outside & entrances) === 0) return 0;
  const between = (pair: number): boolean => (outside & pair) === pair;
  // A river may be in several features, and then only the clear cells show its two banks.
  const banks = Math.max(banksIn(outside, entrances), banksIn(clear, entrances));
  return banks > 1 || between(NORTH_AND_SOUTH) || between(EAST_AND_WEST) ? 1 : 0.5;
}

/** A column or row, or -1 beyond an edge that does not wrap. */
function along(line: number, size: number, wraps: boolean): number {
  if (line >= 0 && line < size) return line;
  return wraps ? (line + size) % size : -1;
}

/** How many unbroken arcs of `neighbours` hold an entrance, or 0 if they go all round. */
function banksIn(neighbours: number, entrances: number): number {
  const has = (set: number, rank: number): boolean => (set & (1 << (rank % 8))) !== 0;
  let banks = 0;
  for (let rank = 0; rank < 8; rank++) {
    const startsArc = has(neighbours, rank) && !has(neighbours, rank + 7);
    // Of two neighbours in a row, one is always an entrance.
    if (startsArc && (has(entrances, rank) || has(neighbours, rank + 1))) banks++;
  }
  return banks;
}
