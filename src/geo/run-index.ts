import { forEachRun } from '../grid/region.js';
import type { Region } from '../grid/types.js';
import type { RasterWindow } from './types.js';
import { partsOf } from './window.js';

/** The side of a bucket, in cells. */
const SIDE = 512;

export type VisitRun = (y: number, left: number, right: number, label: number) => void;

/** Labelled runs of a raster's cells, which may overlap. Those of a window are found in time by their number. */
export class RunIndex {
  /** Each four numbers are a run: its row, its first column, the column after its last, and its label. */
  private readonly buckets = new Map<number, number[]>();
  private readonly across: number;

  constructor(width: number) {
    this.across = Math.ceil(width / SIDE);
  }

  add(y: number, left: number, right: number, label: number): void {
    for (let from = left; from < right; ) {
      const to = Math.min(right, from - (from % SIDE) + SIDE);
      const key = this.keyOf(from, y);
      const runs = this.buckets.get(key);
      if (runs === undefined) this.buckets.set(key, [y, from, to, label]);
      else runs.push(y, from, to, label);
      from = to;
    }
  }

  addRegion(region: Region, label: number): void {
    forEachRun(region, (y, left, right) => this.add(y, left, right, label));
  }

  /** Visits the parts of the runs that are in `window`. */
  forEachIn(window: RasterWindow, visit: VisitRun): void {
    for (const part of partsOf(window, SIDE)) {
      const runs = this.buckets.get(this.keyOf(part.x, part.y)) ?? [];
      for (let at = 0; at < runs.length; at += 4) {
        const y = runs[at];
        const left = Math.max(runs[at + 1], part.x);
        const right = Math.min(runs[at + 2], part.x + part.width);
        if (y >= part.y && y < part.y + part.height && left < right) visit(y, left, right, runs[at + 3]);
      }
    }
  }

  private keyOf(x: number, y: number): number {
    return Math.floor(y / SIDE) * this.across + Math.floor(x / SIDE);
  }
}
