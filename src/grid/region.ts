import type { Point, Region } from './types.js';
import type { View } from './view.js';

/** Calls `visit` for each run: its row, its first column, and the column after its last. */
export function forEachRun({ runs }: Region, visit: (y: number, left: number, right: number) => void): void {
  for (let at = 0; at < runs.length; at += 3) visit(runs[at], runs[at + 1], runs[at + 2]);
}

export function forEachCell(region: Region, visit: (x: number, y: number) => void): void {
  forEachRun(region, (y, left, right) => {
    for (let x = left; x < right; x++) visit(x, y);
  });
}

/** How many cells it has. One that is in several runs counts for each. */
export function areaOf(region: Region): number {
  let area = 0;
  forEachRun(region, (_, left, right) => {
    area += right - left;
  });
  return area;
}

export function hasOpenCell(view: View, { runs }: Region): boolean {
  for (let at = 0; at < runs.length; at += 3) {
    for (let x = runs[at + 1]; x < runs[at + 2]; x++)
      if (view.isOpen(view.shape.cell(x, runs[at]))) return true;
  }
  return false;
}

/** The points, in their order. */
export function regionOf(points: readonly Point[]): Region {
  return { runs: Int32Array.from(points.flatMap(({ x, y }) => [y, x, x + 1])) };
}

export function pointsIn(region: Region): Point[] {
  const points: Point[] = [];
  forEachCell(region, (x, y) => points.push({ x, y }));
  return points;
}

/** The runs of them all, in their order. */
export function unionOf(regions: readonly Region[]): Region {
  const runs = new Int32Array(regions.reduce((sum, region) => sum + region.runs.length, 0));
  let at = 0;
  for (const region of regions) {
    runs.set(region.runs, at);
    at += region.runs.length;
  }
  return { runs };
}
