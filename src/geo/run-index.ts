import { listIn } from '../base/lists.js';
import { forEachRun } from '../grid/region.js';
import type { Region } from '../grid/types.js';
import type { RasterWindow } from './types.js';
import { partsOf } from './window.js';

/** The side of a bucket, in cells. */
const SIDE_BITS = 8;
const SIDE = 2 ** SIDE_BITS;
const MASK = SIDE - 1;

/** A longer run is not cut into buckets, or a sea would take memory by its area. */
const LONG = 4 * SIDE;

export type VisitRun = (y: number, left: number, right: number, label: number) => void;

/** Labelled runs of a raster's cells, which may overlap. Those of a window are found in time by their number. */
export class RunIndex {
  /** Each two numbers are a run: the bits of its row, first column and last column in the bucket, and its label. */
  private readonly buckets = new Map<number, number[]>();
  /** By their rows. Each three numbers are a run: its first column, the column after its last, and its label. */
  private readonly longRuns = new Map<number, number[]>();
  private readonly across: number;

  constructor(width: number) {
    this.across = Math.ceil(width / SIDE);
  }

  add(y: number, left: number, right: number, label: number): void {
    if (right - left > LONG) {
      listIn(this.longRuns, y).push(left, right, label);
      return;
    }
    for (let from = left; from < right; ) {
      const to = Math.min(right, from - (from % SIDE) + SIDE);
      const bits = ((y & MASK) << (2 * SIDE_BITS)) | ((from & MASK) << SIDE_BITS) | ((to - 1) & MASK);
      listIn(this.buckets, this.keyOf(from, y)).push(bits, label);
      from = to;
    }
  }

  addRegion(region: Region, label: number): void {
    forEachRun(region, (y, left, right) => this.add(y, left, right, label));
  }

  /** Visits the parts of the runs that are in `window`, in no particular order. */
  forEachIn(window: RasterWindow, visit: VisitRun): void {
    const [east, south] = [window.x + window.width, window.y + window.height];
    const visitWithin: VisitRun = (y, left, right, label) => {
      if (y >= window.y && y < south && left < east && right > window.x)
        visit(y, Math.max(left, window.x), Math.min(right, east), label);
    };
    for (const part of partsOf(window, SIDE)) {
      const runs = this.buckets.get(this.keyOf(part.x, part.y)) ?? [];
      const [west, north] = [part.x - (part.x % SIDE), part.y - (part.y % SIDE)];
      for (let at = 0; at < runs.length; at += 2) {
        const bits = runs[at];
        const y = north + (bits >> (2 * SIDE_BITS));
        visitWithin(y, west + ((bits >> SIDE_BITS) & MASK), west + (bits & MASK) + 1, runs[at + 1]);
      }
    }
    for (let y = window.y; this.longRuns.size > 0 && y < south; y++) {
      const runs = this.longRuns.get(y) ?? [];
      for (let at = 0; at < runs.length; at += 3) visitWithin(y, runs[at], runs[at + 1], runs[at + 2]);
    }
  }

  private keyOf(x: number, y: number): number {
    return Math.floor(y / SIDE) * this.across + Math.floor(x / SIDE);
  }
}
