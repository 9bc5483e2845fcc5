import { forEachRun } from '../grid/region.js';
import type { Region } from '../grid/types.js';

/** Takes a stretch of a row, the index of the first region that holds it, and how many runs do. */
export type VisitStretch = (left: number, right: number, first: number, holders: number) => void;

/** The numbers of a stretch, in the order of `VisitStretch`. */
const SIZE = 4;

/** Which of some regions hold each cell, in time and memory by their runs. */
export class Cover {
  /** The stretches of each row, from left to right. They do not overlap. */
  private readonly rows = new Map<number, number[]>();

  constructor(regions: readonly Region[]) {
    regions.forEach((region, index) => {
      forEachRun(region, (y, left, right) => {
        const row = this.rows.get(y);
        if (row === undefined) this.rows.set(y, [left, right, index, 1]);
        else row.push(left, right, index, 1);
      });
    });
    for (const [y, row] of this.rows) if (!areInOrder(row)) this.rows.set(y, stretchesOf(row));
  }

  /** The index of the first region that holds a cell, or -1. */
  firstAt(x: number, y: number): number {
    const row = this.rows.get(y);
    if (row === undefined) return -1;
    const at = firstEndingAfter(row, x);
    return at < row.length && row[at] <= x ? row[at + 2] : -1;
  }

  /** Visits what is held of row `y` from `left` to before `right`, in order. */
  forEachIn(y: number, left: number, right: number, visit: VisitStretch): void {
    const row = this.rows.get(y);
    if (row === undefined) return;
    for (let at = firstEndingAfter(row, left); at < row.length && row[at] < right; at += SIZE)
      visit(Math.max(left, row[at]), Math.min(right, row[at + 1]), row[at + 2], row[at + 3]);
  }
}

function areInOrder(runs: readonly number[]): boolean {
  for (let at = SIZE; at < runs.length; at += SIZE) if (runs[at] < runs[at - SIZE + 1]) return false;
  return true;
}

/** Sweeps along runs that may overlap, and ends a stretch wherever one of them starts or ends. */
function stretchesOf(runs: readonly number[]): number[] {
  const waiting: number[] = [];
  for (let at = 0; at < runs.length; at += SIZE) waiting.push(at);
  waiting.sort((a, b) => runs[b] - runs[a]);
  const nextStart = (): number => (waiting.length > 0 ? runs[waiting[waiting.length - 1]] : Infinity);
  const stretches: number[] = [];
  let holding: number[] = [];
  for (let left = nextStart(); left < Infinity; ) {
    while (nextStart() === left) holding.push(waiting.pop() as number);
    let right = nextStart();
    let first = Infinity;
    for (const at of holding) {
      right = Math.min(right, runs[at + 1]);
      first = Math.min(first, runs[at + 2]);
    }
    stretches.push(left, right, first, holding.length);
    holding = holding.filter((at) => runs[at + 1] > right);
    left = holding.length > 0 ? right : nextStart();
  }
  return stretches;
}

/** Where in `row` the first stretch is that holds `x` or lies beyond it. */
function firstEndingAfter(row: readonly number[], x: number): number {
  let low = 0;
  let high = row.length / SIZE;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (row[SIZE * middle + 1] <= x) low = middle + 1;
    else high = middle;
  }
  return SIZE * low;
}
