// A node is a jump point. It has these numbers in `Nodes.fields`, from its index on.
import { doubled } from '../../../base/grow.js';
import { cached } from '../../../grid/view.js';
import type { Workspace } from '../../memory/workspace.js';

/** Its column and its row, which count the ring. */
export const X = 0;
export const Y = 1;
/** The steps of the shortest way to it so far. Counted, they tie exactly. */
export const STRAIGHTS = 2;
export const DIAGONALS = 3;
/** The first way back among those as short, as `wayBack` in jump-points.ts gives it. */
export const BACK = 4;
/** A bit for each direction in which such a way comes in: all of those, and those that it has yet to be expanded for. */
export const ARRIVALS = 5;
export const PENDING = 6;
/** Its slot in the table. */
const SLOT = 7;
const FIELDS = 8;

/** The jump points of one search, in a hash table with linear probing. They are too sparse for pages to pay. */
export class Nodes {
  fields = new Int32Array(64 * FIELDS);
  /** The index of a node, or 0. It is at most a quarter full. */
  private table = new Int32Array(256);
  private end = FIELDS;

  clear(): this {
    for (; this.end > FIELDS; this.end -= FIELDS) this.table[this.fields[this.end - FIELDS + SLOT]] = 0;
    return this;
  }

  /** 0 if there is none. */
  find(x: number, y: number): number {
    return this.table[this.slotOf(x, y)];
  }

  /** Adds a node where there is none. This may replace `fields`. */
  add(x: number, y: number): number {
    if (this.end === this.fields.length) this.grow();
    const node = this.end;
    this.end += FIELDS;
    this.fields[node + X] = x;
    this.fields[node + Y] = y;
    this.enter(node);
    return node;
  }

  private slotOf(x: number, y: number): number {
    const { table, fields } = this;
    const mask = table.length - 1;
    let slot = (Math.imul(x + Math.imul(y, 0x9e37), 0x9e3779b1) >>> Math.clz32(mask)) | 0;
    for (
      let node = table[slot];
      node !== 0 && (fields[node + X] !== x || fields[node + Y] !== y);
      node = table[slot]
    )
      slot = (slot + 1) & mask;
    return slot;
  }

  private enter(node: number): void {
    const { fields } = this;
    fields[node + SLOT] = this.slotOf(fields[node + X], fields[node + Y]);
    this.table[fields[node + SLOT]] = node;
  }

  private grow(): void {
    this.fields = doubled(this.fields);
    this.table = new Int32Array(2 * this.table.length);
    for (let node = FIELDS; node < this.end; node += FIELDS) this.enter(node);
  }
}

export const nodesOf = /* @__PURE__ */ cached((_: Workspace) => new Nodes());
