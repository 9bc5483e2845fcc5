// The connected areas of open cells, labelled run by run with a union-find, as in He, Chao and Suzuki (2008),
// "A run-based two-scan labeling algorithm".

import { IntList } from '../connect/graph/int-list.js';
import type { RasterWindow } from '../geo/types.js';
import { partsOf, wrapped } from '../geo/window.js';
import type { Region } from '../grid/types.js';
import { DisjointSets } from '../queries/regions/disjoint-sets.js';
import type { Ground } from './ground.js';
import { forEachRowOfRuns } from './runs.js';

/** A map whose open cells are read by windows. */
export interface OpenGround extends Pick<Ground, 'width' | 'height' | 'wrapsX' | 'wrapsY' | 'squeezes'> {
  /** Row-major, 1 for each open cell of a window that lies within the map, and 0 for the others. */
  openIn(window: RasterWindow): Uint8Array;
}

/** A window without what lies off the map, or comes round a second time. It may still cross an edge that wraps. */
export function clipped({ width, height, wrapsX, wrapsY }: OpenGround, window: RasterWindow): RasterWindow {
  const clip = (first: number, length: number, size: number, wraps: boolean): number[] =>
    wraps
      ? [wrapped(first, size), Math.min(length, size)]
      : [Math.max(0, first), Math.min(first + length, size) - Math.max(0, first)];
  const [x, columns] = clip(window.x, window.width, width, wrapsX);
  const [y, rows] = clip(window.y, window.height, height, wrapsY);
  return { x, y, width: columns, height: rows };
}

/** Whether a region has an open cell. It reads no more than `mostColumns` of a run at once. */
export function isPartlyOpen(
  ground: Pick<OpenGround, 'openIn'>,
  { runs }: Region,
  mostColumns: number,
): boolean {
  for (let at = 0; at < runs.length; at += 3) {
    const [y, left, right] = runs.subarray(at, at + 3);
    for (const part of partsOf({ x: left, y, width: right - left, height: 1 }, mostColumns))
      if (ground.openIn(part).includes(1)) return true;
  }
  return false;
}

/** The one or two stretches of an axis that so many lines from `first` come to, each with its distance from `first`. */
function stretchesOf(
  first: number,
  length: number,
  size: number,
): [start: number, length: number, offset: number][] {
  const start = wrapped(first, size);
  const beforeEdge = size - start;
  return length <= beforeEdge
    ? [[start, length, 0]]
    : [
        [start, beforeEdge, 0],
        [0, length - beforeEdge, beforeEdge],
      ];
}

/** `openIn` for a window that may cross an edge. */
function openRound(ground: OpenGround, window: RasterWindow): Uint8Array {
  const open = new Uint8Array(window.width * window.height);
  for (const [y, height, down] of stretchesOf(window.y, window.height, ground.height)) {
    for (const [x, width, across] of stretchesOf(window.x, window.width, ground.width)) {
      const part = ground.openIn({ x, y, width, height });
      for (let row = 0; row < height; row++)
        open.set(part.subarray(row * width, (row + 1) * width), (down + row) * window.width + across);
    }
  }
  return open;
}

/** The areas of open cells that steps join within a `clipped` window. In time by its cells, and memory by their runs. */
export class OpenAreas {
  /** The cells of the map's largest area. Infinity unless the window is the whole map. */
  readonly largest: number;
  /** By area, its cells in the window. */
  readonly sizes: Float64Array;
  /** The areas that meet a side of the window beyond which the map goes on, and so may be larger. */
  readonly unfinished = new Set<number>();
  private readonly window: RasterWindow;
  /** The runs of the window's row `y` are those from `firsts[y]` to before `firsts[y + 1]`. An area's number is that of its first. */
  private readonly firsts = [0];
  private readonly lefts = new IntList();
  private readonly rights = new IntList();
  private readonly areas = new DisjointSets();

  constructor(
    private readonly ground: OpenGround,
    { x, y, width, height }: RasterWindow,
  ) {
    const allColumns = width === ground.width;
    const allRows = height === ground.height;
    this.window = { x: allColumns ? 0 : x, y: allRows ? 0 : y, width, height };
    this.readRuns();
    this.joinRuns(ground.wrapsX && allColumns, ground.wrapsY && allRows);

    const { firsts, areas } = this;
    const [lefts, rights] = [this.lefts.items, this.rights.items];
    const west = !allColumns && (ground.wrapsX || x > 0);
    const east = !allColumns && (ground.wrapsX || x + width < ground.width);
    const north = !allRows && (ground.wrapsY || y > 0);
    const south = !allRows && (ground.wrapsY || y + height < ground.height);
    this.sizes = new Float64Array(this.lefts.length);
    for (let row = 0; row < height; row++) {
      const isOuter = (north && row === 0) || (south && row === height - 1);
      for (let run = firsts[row]; run < firsts[row + 1]; run++) {
        const area = areas.rootOf(run);
        this.sizes[area] += rights[run] - lefts[run];
        if (isOuter || (west && lefts[run] === 0) || (east && rights[run] === width))
          this.unfinished.add(area);
      }
    }
    this.largest =
      allColumns && allRows ? this.sizes.reduce((most, size) => Math.max(most, size), 0) : Infinity;
  }

  /** Visits the open runs of a `clipped` part of the window, row by row, in the map's own columns and rows. */
  forEachRunIn(
    part: RasterWindow,
    visit: (y: number, left: number, right: number, area: number) => void,
  ): void {
    const { ground, window, firsts } = this;
    const [lefts, rights] = [this.lefts.items, this.rights.items];
    const stretches = stretchesOf(part.x, part.width, ground.width);
    for (let line = part.y; line < part.y + part.height; line++) {
      const row = wrapped(line - window.y, ground.height);
      for (const [x, width] of stretches) {
        const start = wrapped(x - window.x, ground.width);
        const end = start + width;
        for (let run = this.firstEndingAfter(row, start); run < firsts[row + 1] && lefts[run] < end; run++) {
          const left = Math.max(lefts[run], start) + x - start;
          const right = Math.min(rights[run], end) + x - start;
          visit(line % ground.height, left, right, this.areas.rootOf(run));
        }
      }
    }
  }

  private firstEndingAfter(row: number, column: number): number {
    let [low, high] = [this.firsts[row], this.firsts[row + 1]];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.rights.items[middle] <= column) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private readRuns(): void {
    const { ground, window, firsts, lefts, rights, areas } = this;
    const read = (part: RasterWindow): Uint8Array =>
      openRound(ground, { ...part, x: window.x + part.x, y: window.y + part.y });
    forEachRowOfRuns(window, read, (_, runs) => {
      for (let at = 0; at < runs.length; at += 3) {
        areas.makeSet(lefts.length);
        lefts.push(runs[at + 1]);
        rights.push(runs[at + 2]);
      }
      firsts.push(lefts.length);
    });
  }

  private joinRuns(wrapsX: boolean, wrapsY: boolean): void {
    const { firsts, areas } = this;
    const { width, height } = this.window;
    const { squeezes } = this.ground;
    const [lefts, rights] = [this.lefts.items, this.rights.items];
    const joinRows = (above: number, below: number): void => {
      const slack = squeezes ? 1 : 0;
      let [upper, lower] = [firsts[above], firsts[below]];
      while (upper < firsts[above + 1] && lower < firsts[below + 1]) {
        if (lefts[upper] < rights[lower] + slack && lefts[lower] < rights[upper] + slack)
          areas.unite(upper, lower);
        if (rights[upper] < rights[lower]) upper++;
        else lower++;
      }
    };
    const joinAcrossEdge = (eastern: number, western: number): void => {
      const [last, first] = [firsts[eastern + 1] - 1, firsts[western]];
      const bothHaveRuns = last >= firsts[eastern] && first < firsts[western + 1];
      if (wrapsX && bothHaveRuns && rights[last] === width && lefts[first] === 0) areas.unite(last, first);
    };
    for (let y = 0; y < height; y++) {
      joinAcrossEdge(y, y);
      if (y + 1 === height && !wrapsY) break;
      const next = (y + 1) % height;
      joinRows(y, next);
      if (!squeezes) continue;
      joinAcrossEdge(y, next);
      joinAcrossEdge(next, y);
    }
  }
}
