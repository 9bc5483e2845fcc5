// The parts into which two-way steps divide one page, and the steps that lead from them to other pages.

import { lowestBit } from '../../base/bits.js';
import { IN_PAGE, PAGE_BITS, SOLID } from '../../grid/codes.js';
import { DX, DY, NORTH, WEST } from '../../grid/directions.js';
import type { View } from '../../grid/view.js';
import { essentialDirections } from '../../steps/essential.js';
import { type Filter, GridSteps } from '../../steps/steps.js';
import { CELL_COUNT, PART_LENGTH, WHOLE } from './block-tree.js';
import { DisjointSets } from './disjoint-sets.js';

/** The rank of a solid cell's part. No page has this many cells on the grid. */
export const NO_PART = 255;

/** West, north, north-west and north-east: the directions to cells that come earlier in reading order. */
const EARLIER = 0b1010_1010;
const directionsWith = (offsets: readonly number[], offset: number): number =>
  offsets.reduce((bits, its, direction) => (its === offset ? bits | (1 << direction) : bits), 0);
const WESTWARD = /* @__PURE__ */ directionsWith(DX, -1);
const EASTWARD = /* @__PURE__ */ directionsWith(DX, 1);
const NORTHWARD = /* @__PURE__ */ directionsWith(DY, -1);
const SOUTHWARD = /* @__PURE__ */ directionsWith(DY, 1);

/** Whether any cell of a page has its steps listed in full. Those may depend on the cells beside them. */
export function isIrregular(view: View, page: number): boolean {
  return view.shape.rules.slope !== undefined || view.page(page).marks.length > 0;
}

/** Reads the pages of one view, as it is now. */
export class PageParts {
  private readonly sets = new DisjointSets();
  private twoWay: GridSteps;

  /** `partRanks` gets, for each cell, the rank of its part in its page. */
  constructor(
    private readonly view: View,
    private readonly partRanks: Uint8Array,
  ) {
    this.twoWay = new GridSteps(view, 'both');
  }

  /** Labels a page's cells, and returns its parts as a block keeps them. */
  labelPage(page: number): number[] {
    const { view, sets, partRanks } = this;
    const { shape } = view;
    const box = shape.boxOfPage(page);
    const parts: number[] = [];
    if (box.left >= box.right || box.top >= box.bottom) return parts;
    const { codes, start } = view.page(page);
    const base = page << PAGE_BITS;
    const corner = shape.cellRound(box.left, box.top, base);
    const columns = box.right - box.left;
    const rows = box.bottom - box.top;
    for (let row = 0; row < rows; row++)
      this.uniteRow(corner + (row << shape.columnBits), box.left, box.top + row, columns, row === 0);
    for (let row = 0, index = shape.index(corner); row < rows; row++, index += shape.width) {
      let place = (corner & IN_PAGE) + (row << shape.columnBits);
      for (let column = 0; column < columns; column++, place++) {
        if (codes[start + place] >= SOLID) {
          partRanks[base + place] = NO_PART;
          continue;
        }
        const lower = sets.lowerMember(place);
        const rank = lower === place ? parts.length / PART_LENGTH : partRanks[base + lower];
        if (lower === place) parts.push(index + column, 0, WHOLE);
        partRanks[base + place] = rank;
        parts[rank * PART_LENGTH + CELL_COUNT]++;
      }
    }
    return parts;
  }

  /** Joins each cell of one row of a page to the earlier cells of that page that it has two-way steps to. */
  private uniteRow(first: number, left: number, y: number, columns: number, isTop: boolean): void {
    const { view, sets } = this;
    const { shape } = view;
    const { offsets } = shape;
    const { codes, start } = view.page(first >> PAGE_BITS);
    const irregular = isIrregular(view, first >> PAGE_BITS);
    const rowLength = 1 << shape.columnBits;
    const within = EARLIER & ~(isTop ? NORTHWARD : 0);
    const even = essentialDirections(shape, left, y) & within;
    const odd = essentialDirections(shape, left + 1, y) & within;
    for (let column = 0, place = first & IN_PAGE; column < columns; column++, place++) {
      if (codes[start + place] >= SOLID) continue;
      if (irregular && this.needsListing(first + column)) {
        sets.makeSet(place);
        this.uniteListed(first + column);
        continue;
      }
      let bits =
        (column & 1 ? odd : even) & ~(column === 0 ? WESTWARD : 0) & ~(column === columns - 1 ? EASTWARD : 0);
      if (column > 0 && codes[start + place - 1] < SOLID) {
        sets.addToSet(place, place - 1);
        bits &= ~(1 << WEST);
        // The cell to the north is then joined already, round by the north-west.
        if (!irregular && !isTop && codes[start + place - 1 - rowLength] < SOLID) bits &= ~(1 << NORTH);
      } else {
        sets.makeSet(place);
      }
      for (; bits !== 0; bits &= bits - 1) {
        const other = place + offsets[8 * place + lowestBit(bits)];
        if (codes[start + other] < SOLID) sets.unite(place, other);
      }
    }
  }

  /** Visits the essential two-way steps from a page to the cells that `filter` wants. All pages must be labelled. */
  forEachExit(page: number, filter: Filter, visit: (cell: number, other: number) => void): void {
    const { view } = this;
    const { shape } = view;
    const { left, right, top, bottom } = shape.boxOfPage(page);
    const { codes, start } = view.page(page);
    const { offsets, floorSize, depth } = shape;
    const irregular = isIrregular(view, page);
    const offer = (cell: number, other: number): void => {
      if (this.partRanks[other] !== NO_PART && filter.wants(other)) visit(cell, other);
    };
    for (let y = top; y < bottom && left < right; y++) {
      const beyondRow = (y === top ? NORTHWARD : 0) | (y === bottom - 1 ? SOUTHWARD : 0);
      const first = shape.cellRound(left, y, page << PAGE_BITS);
      const gap = irregular || depth > 1 || beyondRow !== 0 ? 1 : Math.max(1, right - left - 1);
      for (let x = left; x < right; x += gap) {
        const cell = first + x - left;
        if (codes[start + (cell & IN_PAGE)] >= SOLID) continue;
        if (irregular && this.needsListing(cell)) {
          const count = this.listTwoWay(cell, filter);
          for (let step = 0; step < count; step++) visit(cell, this.twoWay.cells[step]);
          continue;
        }
        const beyond = beyondRow | (x === left ? WESTWARD : 0) | (x === right - 1 ? EASTWARD : 0);
        for (let bits = essentialDirections(shape, x, y) & beyond; bits !== 0; bits &= bits - 1)
          offer(cell, cell + offsets[8 * (cell & IN_PAGE) + lowestBit(bits)]);
        if (cell + floorSize < shape.size && view.climb(cell) < Infinity) offer(cell, cell + floorSize);
        if (cell >= floorSize && view.climb(cell - floorSize) < Infinity) offer(cell, cell - floorSize);
      }
    }
  }

  private needsListing(cell: number): boolean {
    return this.view.shape.rules.slope !== undefined || this.view.mark(cell) !== 0;
  }

  /** Joins a cell to the earlier ones of its page that it has two-way steps to. */
  private uniteListed(cell: number): void {
    const { sets } = this;
    // A step over a slope is slow to work out. Once the one to the west is taken, most others would join nothing new.
    this.uniteWanted(cell, (other) => other === cell - 1);
    const root = sets.rootOf(cell & IN_PAGE);
    this.uniteWanted(cell, (other) => other < cell - 1 && sets.rootOf(other & IN_PAGE) !== root);
  }

  private uniteWanted(cell: number, wants: (other: number) => boolean): void {
    const count = this.listTwoWay(cell, { wants: (other) => (other ^ cell) <= IN_PAGE && wants(other) });
    for (let step = 0; step < count; step++)
      this.sets.unite(cell & IN_PAGE, this.twoWay.cells[step] & IN_PAGE);
  }

  private listTwoWay(cell: number, filter: Filter): number {
    if (!this.twoWay.fits(this.view)) this.twoWay = new GridSteps(this.view, 'both');
    return this.twoWay.list(cell, filter);
  }
}
