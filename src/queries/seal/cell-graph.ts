import { lowestBit } from '../../base/bits.js';
import { IN_PAGE, PAGE_BITS, SOLID } from '../../grid/codes.js';
import { DX, DY, FIRST_KNIGHT } from '../../grid/directions.js';
import type { Shape } from '../../grid/shape.js';
import type { View } from '../../grid/view.js';
import { essentialDirections } from '../../steps/essential.js';
import { GridSteps, LINK_SLOT } from '../../steps/steps.js';

// A cell's mask has a bit for each of the eight directions, and then these.
const UPWARD = 8;
const DOWNWARD = 9;
/** It has a step that no bit stands for: a far link, or one round an edge. */
const HAS_FAR = 1 << 10;

export function cellOfIndex(shape: Shape, index: number): number {
  return shape.cellOnLine(index % shape.width, Math.floor(index / shape.width));
}

/**
 * The essential steps of a view, between cells that go by their row-major index. Each of them is barred only by making one
 * of its own two ends solid, which is what makes a seal a minimum cut.
 */
export class CellGraph {
  /** The most steps that leave or enter a cell. */
  readonly mostSteps: number;
  private readonly masksOut: Uint16Array;
  /** The same array, where every step has a way back. */
  private readonly masksIn: Uint16Array;
  /** What the step of each bit adds to an index. */
  private readonly strides = new Int32Array(DOWNWARD + 1);
  private stepsOut: GridSteps | undefined;
  private stepsIn: GridSteps | undefined;

  constructor(private readonly view: View) {
    const { width, height, lines } = view.shape;
    for (let direction = 0; direction < FIRST_KNIGHT; direction++)
      this.strides[direction] = DX[direction] + DY[direction] * width;
    this.strides[UPWARD] = width * height;
    this.strides[DOWNWARD] = -width * height;
    this.mostSteps = view.shape.directions + 2 + view.census.mostLinks;
    this.masksOut = new Uint16Array(width * lines);
    this.masksIn = view.census.lopsided === 0 ? this.masksOut : new Uint16Array(width * lines);
    this.readPlainSteps();
    if (view.shape.depth > 1 || view.hasLinks || view.shape.rules.wrap !== 'none') this.readOtherSteps();
  }

  /** Writes the cells that the steps out of a cell lead to, or those into it come from, and returns how many they are. */
  listNeighbours(index: number, outwards: boolean, into: Int32Array): number {
    const mask = outwards ? this.masksOut[index] : this.masksIn[index];
    if (mask & HAS_FAR) return this.listInFull(index, outwards, into);
    let count = 0;
    for (let bits = mask; bits !== 0; bits &= bits - 1) into[count++] = index + this.strides[lowestBit(bits)];
    return count;
  }

  /** The steps on each floor, as if there were no links and no edge wrapped. */
  private readPlainSteps(): void {
    const { view, masksOut } = this;
    const { shape } = view;
    const { width, height } = shape;
    // Three rows, with a solid cell at each end: -1 where open, and otherwise 0.
    const open = new Int8Array(3 * (width + 2));
    const startOf = (y: number): number => (y % 3) * (width + 2) + 1;
    for (let line = 0; line < shape.lines; line++) {
      const y = line % height;
      const above = startOf(y + 2);
      const here = startOf(y);
      const below = startOf(y + 1);
      if (y === 0) readRow(view, line, open.fill(0), here);
      if (y + 1 < height) readRow(view, line + 1, open, below);
      else open.fill(0, below, below + width);
      const even = essentialDirections(shape, 0, y);
      const odd = essentialDirections(shape, 1, y);
      for (let x = 0; x < width; x++) {
        if (open[here + x] === 0) continue;
        let mask =
          (open[here + x + 1] & 1) | (open[here + x - 1] & 2) | (open[below + x] & 4) | (open[above + x] & 8);
        if (even > 15) {
          mask |= (open[below + x + 1] & 16) | (open[above + x - 1] & 32);
          mask |= (open[below + x - 1] & 64) | (open[above + x + 1] & 128);
        }
        masksOut[line * width + x] = mask & (x & 1 ? odd : even);
      }
    }
  }

  /** Adds the climbs, and replaces the masks near links and edges that wrap. */
  private readOtherSteps(): void {
    const { view, masksOut, masksIn, strides } = this;
    const { shape } = view;
    const { floorSize } = shape;
    for (let line = 0, index = 0; line < shape.lines; line++) {
      for (
        let x = 0, cell = shape.cellOnLine(0, line);
        x < shape.width;
        x++, index++, cell = shape.step(cell, 0)
      ) {
        if (!view.isOpen(cell)) continue;
        if (cell + floorSize < shape.size && view.climb(cell) < Infinity && view.isOpen(cell + floorSize)) {
          masksOut[index] |= 1 << UPWARD;
          masksOut[index + strides[UPWARD]] |= 1 << DOWNWARD;
        }
        const isMarked = view.mark(cell) !== 0;
        if (isMarked) masksOut[index] = this.maskOf(cell, true);
        if (masksIn !== masksOut) masksIn[index] = isMarked ? this.maskOf(cell, false) : masksOut[index];
      }
    }
  }

  private maskOf(cell: number, outwards: boolean): number {
    const index = this.view.shape.index(cell);
    let mask = 0;
    this.forEachEssential(cell, outwards, (other) => {
      const bit = this.strides.indexOf(other - index);
      mask |= bit < 0 ? HAS_FAR : 1 << bit;
    });
    return mask;
  }

  private listInFull(index: number, outwards: boolean, into: Int32Array): number {
    let count = 0;
    this.forEachEssential(cellOfIndex(this.view.shape, index), outwards, (other) => {
      into[count++] = other;
    });
    return count;
  }

  private forEachEssential(cell: number, outwards: boolean, visit: (index: number) => void): void {
    const { view } = this;
    const { shape } = view;
    this.stepsOut ??= new GridSteps(view, 'forwards');
    this.stepsIn ??= new GridSteps(view, 'backwards');
    const steps = outwards ? this.stepsOut : this.stepsIn;
    const essential = essentialDirections(shape, shape.x(cell), shape.y(cell));
    for (let step = 0, count = steps.list(cell); step < count; step++) {
      const other = steps.cells[step];
      const slot = steps.slots[step];
      // A link that replaces a diagonal or a knight's step does not depend on the cells beside it.
      const link = outwards ? view.linkCost(cell, other) : view.linkCost(other, cell);
      if (slot >= LINK_SLOT || essential & (1 << slot) || link !== undefined) visit(shape.index(other));
    }
  }
}

function readRow(view: View, line: number, open: Int8Array, first: number): void {
  const { shape } = view;
  for (let x = 0; x < shape.width; ) {
    const cell = shape.cellOnLine(x, line);
    const { codes, start } = view.page(cell >> PAGE_BITS);
    const end = x + shape.runFrom(x);
    for (let at = start + (cell & IN_PAGE); x < end; x++, at++) open[first + x] = (codes[at] - SOLID) >> 31;
  }
}
