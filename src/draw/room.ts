import type { Point } from '../grid/types.js';
import type { Box } from './box.js';
import type { Layout } from './layout.js';

/** The side of the patches that are kept track of, in pixels at the usual size. */
const PATCH = 2;
/** What a patch holds, if anything: a line that is better left in view, or a mark that must be. */
const CROSSED = 1;
const RESERVED = 2;

/** Which parts of a map are still free for a label. */
export class Room {
  private readonly patch: number;
  private readonly columns: number;
  private readonly uses: Uint8Array;

  constructor(private readonly layout: Layout) {
    this.patch = PATCH * layout.zoom;
    this.columns = Math.ceil(layout.width / this.patch);
    this.uses = new Uint8Array(this.columns * Math.ceil(layout.height / this.patch));
  }

  /** Reserves the first of some boxes that is free once moved onto the map, and clear of lines if any is. */
  take(boxes: readonly Box[]): Box | undefined {
    const free = boxes.flatMap((box) => this.ontoMap(box) ?? []).filter((box) => !this.holds(box, RESERVED));
    const best = free.find((box) => !this.holds(box, CROSSED)) ?? free.at(0);
    if (best) this.reserve(best);
    return best;
  }

  reserve(box: Box): void {
    const { firstColumn, endColumn, firstRow, endRow } = this.patchesOf(box);
    for (let row = firstRow; row < endRow; row++) {
      this.uses.fill(RESERVED, row * this.columns + firstColumn, row * this.columns + endColumn);
    }
  }

  /** Notes a line that labels should keep off where they can. */
  cross(line: readonly Point[]): void {
    for (let index = 1; index < line.length; index++) {
      const [from, to] = [line[index - 1], line[index]];
      const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / this.patch);
      for (let step = 0; step < steps; step++) {
        const column = Math.floor((from.x + ((to.x - from.x) * step) / steps) / this.patch);
        const row = Math.floor((from.y + ((to.y - from.y) * step) / steps) / this.patch);
        if (column >= 0 && column < this.columns) this.uses[row * this.columns + column] ||= CROSSED;
      }
    }
  }

  private holds(box: Box, use: number): boolean {
    const { firstColumn, endColumn, firstRow, endRow } = this.patchesOf(box);
    for (let row = firstRow; row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++) {
        if (this.uses[row * this.columns + column] === use) return true;
      }
    }
    return false;
  }

  /** Undefined for a box that is larger than the map. */
  private ontoMap(box: Box): Box | undefined {
    const left = Math.min(Math.max(0, box.left), this.layout.width - box.width);
    const top = Math.min(Math.max(0, box.top), this.layout.height - box.height);
    return left < 0 || top < 0 ? undefined : { ...box, left, top };
  }

  private patchesOf(box: Box): { firstColumn: number; endColumn: number; firstRow: number; endRow: number } {
    const { patch, columns, uses } = this;
    return {
      firstColumn: Math.max(0, Math.floor(box.left / patch)),
      endColumn: Math.min(columns, Math.ceil((box.left + box.width) / patch)),
      firstRow: Math.max(0, Math.floor(box.top / patch)),
      endRow: Math.min(uses.length / columns, Math.ceil((box.top + box.height) / patch)),
    };
  }
}
