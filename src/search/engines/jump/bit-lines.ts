import { fillDown, fillUp } from '../../../base/bits.js';
import { forEachChange } from '../../../grid/changes.js';
import { SOLID } from '../../../grid/codes.js';
import { EAST, SOUTH } from '../../../grid/directions.js';
import { cached, type View } from '../../../grid/view.js';

/** Positions that are packed together, as a power of two. */
const STRETCH_BITS = 8;
const STRETCH = 1 << STRETCH_BITS;
/** The furthest that a scan may be asked to look, so that it stays within the next stretch. */
export const LONGEST_SCAN: number = STRETCH - 32;

// Each word of a line has these masks, one after another.
const SOLIDS = 0;
/** Where a scan forward stops, and one backward: on a solid cell, and where a wall alongside has just ended. */
const STOPS = 1;
/** From where a scan forward, and one backward, is known to stop on a solid cell. */
const DEAD_ENDS = 3;
const MASKS = 5;

/** The state of a stretch: its solid cells are packed. And: all its masks are worked out, and the stops of those beside it. */
const PACKED = 1;
const READY = 2;

/**
 * A view's rows, or its columns, as bits. A stretch of a line is packed when it is first needed, and follows each change after
 * that. Lines and positions count the ring, so they start at 1. A `way` is 0 for forward and 1 for backward.
 */
export class BitLines {
  /** Each line has a spare word at both ends, so that every word has two neighbours. */
  private readonly masks: Int32Array;
  private readonly masksPerLine: number;
  private readonly states: Uint8Array;
  private readonly stretches: number;
  private readonly positions: number;

  /** `along` is the direction of a line: `EAST` or `SOUTH`. */
  constructor(
    public view: View,
    private readonly along: number,
  ) {
    const { width, height } = view.shape;
    const lines = (along === EAST ? height : width) + 2;
    this.positions = (along === EAST ? width : height) + 2;
    this.masksPerLine = MASKS * ((this.positions >> 5) + 3);
    this.masks = new Int32Array(lines * this.masksPerLine);
    this.stretches = Math.ceil(this.positions / STRETCH) | 0;
    this.states = new Uint8Array(lines * this.stretches);
  }

  /** Leaves all to be packed again. */
  forget(): void {
    this.states.fill(0);
  }

  /** Follows a change of one cell. */
  follow(line: number, position: number, solid: boolean): void {
    const { states, stretches } = this;
    const stretch = position >> STRETCH_BITS;
    if (states[line * stretches + stretch] === 0 || solid === this.isSolid(line, position)) return;
    this.masks[this.find(line, position) + SOLIDS] ^= 1 << position;
    for (let near = line - 1; near <= line + 1; near++) {
      for (let other = Math.max(0, stretch - 2); other <= Math.min(stretch + 2, stretches - 1); other++)
        states[near * stretches + other] &= PACKED;
    }
  }

  /** Must come before any of the next three is asked near that position, and `isSolid` on the lines beside it. */
  readAround(line: number, position: number): void {
    if (this.states[(Math.imul(line, this.stretches) + (position >> STRETCH_BITS)) | 0] < READY)
      this.prepareStretch(line, position >> STRETCH_BITS);
  }

  isSolid(line: number, position: number): boolean {
    return (this.masks[this.find(line, position)] & (1 << position)) !== 0;
  }

  isDeadEnd(line: number, position: number, way: number): boolean {
    return (this.masks[(this.find(line, position) + DEAD_ENDS + way) | 0] & (1 << position)) !== 0;
  }

  /**
   * The distance to the first cell where a wall alongside has just ended, or minus the distance to the first solid cell if
   * that is no further. It may give up once past `most`, with a distance beyond it.
   */
  scan(line: number, position: number, way: number, most: number): number {
    const { masks } = this;
    let at = this.find(line, position);
    let bits = masks[at + STOPS + way] & (way === 0 ? -2 << position : ~(-1 << position));
    let distance = way === 0 ? -(position & 31) | 0 : (position & 31) - 31;
    while (bits === 0) {
      distance += 32;
      if (distance > most) return distance;
      at += way === 0 ? MASKS : -MASKS;
      bits = masks[at + STOPS + way];
    }
    const bit = 31 - Math.clz32(way === 0 ? bits & -bits : bits);
    distance += way === 0 ? bit : 31 - bit;
    return (masks[at + SOLIDS] >> bit) & 1 ? -distance | 0 : distance;
  }

  private find(line: number, position: number): number {
    return (Math.imul(line, this.masksPerLine) + MASKS * ((position >> 5) + 1)) | 0;
  }

  private prepareStretch(line: number, stretch: number): void {
    const { masks, masksPerLine } = this;
    const firstStretch = Math.max(0, stretch - 1);
    const endStretch = Math.min(stretch + 2, this.stretches);
    // The stops at the far ends look one word further.
    for (let near = Math.max(0, firstStretch - 1); near < Math.min(endStretch + 1, this.stretches); near++) {
      for (let side = -1; side <= 1; side++) this.pack(line + side, near);
    }
    const first = this.find(line, firstStretch * STRETCH);
    const last = this.find(line, Math.min(endStretch * STRETCH, this.positions) - 1);
    for (let at = first; at <= last; at += MASKS) {
      let forward = masks[at];
      let backward = masks[at];
      for (let side = at - masksPerLine; side <= at + masksPerLine; side += 2 * masksPerLine) {
        forward |= ((masks[side] << 1) | (masks[side - MASKS] >>> 31)) & ~masks[side];
        backward |= ((masks[side] >>> 1) | (masks[side + MASKS] << 31)) & ~masks[side];
      }
      masks[at + STOPS] = forward;
      masks[at + STOPS + 1] = backward;
    }
    // A cell is a dead end if the next is solid, or is no stop and a dead end itself.
    for (let at = last, beyond = 0; at >= first; at -= MASKS) {
      const open = ~masks[at + STOPS];
      const doomed = fillDown(masks[at] | (open & (beyond << 31)), open);
      masks[at + DEAD_ENDS] = (doomed >>> 1) | (beyond << 31);
      beyond = doomed & 1;
    }
    for (let at = first, beyond = 0; at <= last; at += MASKS) {
      const open = ~masks[at + STOPS + 1];
      const doomed = fillUp(masks[at] | (open & beyond), open);
      masks[at + DEAD_ENDS + 1] = (doomed << 1) | beyond;
      beyond = doomed >>> 31;
    }
    this.states[line * this.stretches + stretch] = PACKED | READY;
  }

  private pack(line: number, stretch: number): void {
    const { view, along, states } = this;
    if (states[line * this.stretches + stretch] !== 0) return;
    states[line * this.stretches + stretch] = PACKED;
    const first = stretch * STRETCH;
    const end = Math.min(this.positions, first + STRETCH);
    let cell = along === EAST ? view.shape.cell(first - 1, line - 1) : view.shape.cell(line - 1, first - 1);
    for (let position = first, word = 0; position < end; position++, cell = view.shape.step(cell, along)) {
      word = (position % 32 === 0 ? 0 : word) | (Number(!view.isOpen(cell)) << position);
      this.masks[this.find(line, position)] = word;
    }
  }
}

/** Following more pages than this would take longer than packing again what a search comes to. */
const MOST_PAGES = 256;

const linesOf = /* @__PURE__ */ cached((view: View) => ({
  rows: new BitLines(view.snapshot(), EAST),
  columns: new BitLines(view.snapshot(), SOUTH),
}));

/** The rows and the columns of a view. They stay those until this is next called. */
export function bitLinesOf(given: View): Record<'rows' | 'columns', BitLines> {
  const view = given.snapshot();
  const lines = linesOf(view);
  const { rows, columns } = lines;
  if (rows.view === view) return lines;
  const followed = forEachChange(rows.view, view, MOST_PAGES, (cell, code) => {
    const x = view.shape.x(cell) + 1;
    const y = view.shape.y(cell) + 1;
    rows.follow(y, x, code >= SOLID);
    columns.follow(x, y, code >= SOLID);
  });
  for (const each of [rows, columns]) {
    each.view = view;
    if (!followed) each.forget();
  }
  return lines;
}
