import type { Box } from './figures.js';
import type { Layout } from './layout.js';

/** The side of the patches that are kept track of, in pixels at the usual size. */
const PATCH = 2;

/** Which parts of a map are still free for a label. */
export class Room {
  private readonly patch: number;
  private readonly columns: number;
  private readonly used: Uint8Array;

  constructor(private readonly layout: Layout) {
    this.patch = PATCH * layout.zoom;
    this.columns = Math.ceil(layout.width / this.patch);
    this.used = new Uint8Array(this.columns * Math.ceil(layout.height / this.patch));
  }

  /** Reserves the first of some boxes that is on the map and free, if one is. */
  take(boxes: readonly Box[]): Box | undefined {
    const free = boxes.find((box) => this.isOnMap(box) && !this.rowsOf(box).some((row) => row.includes(1)));
    if (free) this.reserve(free);
    return free;
  }

  reserve(box: Box): void {
    for (const row of this.rowsOf(box)) row.fill(1);
  }

  private isOnMap({ left, top, width, height }: Box): boolean {
    return left >= 0 && top >= 0 && left + width <= this.layout.width && top + height <= this.layout.height;
  }

  private rowsOf({ left, top, width, height }: Box): Uint8Array[] {
    const { patch, columns } = this;
    const first = Math.max(0, Math.floor(left / patch));
    const end = Math.min(columns, Math.ceil((left + width) / patch));
    const rows: Uint8Array[] = [];
    for (let row = Math.max(0, Math.floor(top / patch)); row * patch < top + height; row++) {
      rows.push(this.used.subarray(row * columns + first, row * columns + end));
    }
    return rows;
  }
}
