import { IN_PAGE, PAGE_BITS } from '../codes.js';
import { DX, DY, FIRST_KNIGHT } from '../directions.js';
import { Page, solidCodes } from '../page.js';
import type { Shape } from '../shape.js';
import { type Cache, cached, type View } from '../view.js';
import { DerivedView } from './derived.js';
import { avoidedBy } from './overlay.js';

/** How many sizes keep their caches. */
const MOST_SIZES = 8;

/** By size, the one that was used last at the end. */
const cachesBySize = /* @__PURE__ */ cached((): Map<number, Cache> => new Map());
/** The last page of each number that was made for a size. */
const madePages = /* @__PURE__ */ cached((): Map<number, Page> => new Map());

/** A view as a unit sees it that is `size` cells wide. */
export function seenBy(view: View, size: number): View {
  if (size === 1) return view;
  const caches = cachesBySize(view);
  const cache = caches.get(size) ?? new Map();
  caches.delete(size);
  caches.set(size, cache);
  // A task that is under way holds its own cache, so it loses nothing.
  if (caches.size > MOST_SIZES) caches.delete([...caches.keys()][0]);
  return new UnitView(view, cache, size);
}

/**
 * A large unit's configuration space (Lozano-Pérez 1983), where a cell stands for the square whose top left it is.
 * It has the greatest toll, friction and climb of the cells under it, and the elevation of the top left one.
 */
export class UnitView extends DerivedView {
  /** The sum of the tolls that the step covers anew. */
  override entryToll(cell: number, direction = Infinity, opened?: number[]): number {
    if (this.toll(cell) === 0) return 0;
    const { base, shape, size } = this;
    const x = shape.x(cell);
    const y = shape.y(cell);
    const arrives = direction >= FIRST_KNIGHT;
    const column = arrives ? -1 : leadingLine(DX[direction], size, shape.width);
    const row = arrives ? -1 : leadingLine(DY[direction], size, shape.height);
    let sum = 0;
    for (let down = 0; down < size; down++) {
      const whole = arrives || down === row;
      const end = whole ? size : column + 1;
      for (let across = whole ? 0 : Math.max(column, 0); across < end; across++)
        sum += base.entryToll(shape.cellRound(x + across, y + down, cell), undefined, opened);
    }
    return sum;
  }

  override climb(cell: number): number {
    let most = 0;
    for (const under of cellsUnder(this.shape, [cell], this.size))
      most = Math.max(most, this.base.climb(under));
    return most;
  }

  changedPages(before: View): number[] {
    const { shape, base, size } = this;
    const old = (before as UnitView).base;
    const beneath = new Set(base.changedPages(old));
    for (const view of [old, base]) for (const cell of avoidedBy(view)) beneath.add(cell >> PAGE_BITS);
    const changed = new Set<number>();
    for (const page of beneath) {
      const { left, right, top, bottom } = shape.boxOfPage(page);
      for (const over of pagesIn(shape, page, left + 1 - size, right, top + 1 - size, bottom))
        changed.add(over);
    }
    return [...changed];
  }

  /** Writes the tolls of `columns` by `rows` cells under the squares, on the floor of the page `near`, with Infinity where solid, and their frictions. */
  readBeneath(
    near: number,
    left: number,
    top: number,
    columns: number,
    rows: number,
    tolls: Float64Array,
    frictions?: Float64Array,
  ): void {
    const { base, shape } = this;
    const { baseFriction } = this.census;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; ) {
        const first = shape.cellRound(left + column, top + row, near << PAGE_BITS);
        const page = base.page(first >> PAGE_BITS);
        const end = Math.min(columns, column + Math.max(1, shape.runFrom(shape.x(first))));
        for (let place = first & IN_PAGE; column < end; column++, place++) {
          const open = page.isOpen(place);
          tolls[row * columns + column] = open ? page.toll(place) : Infinity;
          if (frictions) frictions[row * columns + column] = open ? page.friction(place, baseFriction) : 0;
        }
      }
    }
  }

  /** A page has the highest version of those under it, so one that was made for another query may still hold. */
  protected derive(number: number): Page {
    const { shape, base, size } = this;
    const { left, right, top, bottom } = shape.boxOfPage(number);
    let version = base.page(number).version;
    if (top < bottom)
      for (const under of pagesIn(shape, number, left, right + size - 1, top, bottom + size - 1))
        version = Math.max(version, base.page(under).version);
    const made = madePages(this);
    if (made.get(number)?.version !== version) made.set(number, this.makePage(number, version));
    return made.get(number) as Page;
  }

  private makePage(number: number, version: number): Page {
    const { shape, size } = this;
    const { baseFriction } = this.census;
    const page = new Page(solidCodes(shape.pageLength), 0, shape.pageLength, version);
    page.borrow(this.base.page(number));
    const { left, right, top, bottom } = shape.boxOfPage(number);
    // One that is larger than the grid fits nowhere, even where that wraps.
    if (left >= right || top >= bottom || size > Math.min(shape.width, shape.height)) return page;
    const columns = right - left + size - 1;
    const rows = bottom - top + size - 1;
    const both = new Float64Array(2 * columns * rows);
    const layers = [both.subarray(0, columns * rows), both.subarray(columns * rows)];
    const [tolls, frictions] = layers;
    this.readBeneath(number, left, top, columns, rows, tolls, frictions);
    for (const layer of layers) {
      for (let row = 0; row < rows; row++) slideMax(layer, row * columns, 1, right - left, size);
      for (let column = 0; column < right - left; column++)
        slideMax(layer, column, columns, bottom - top, size);
    }
    for (let row = 0; row < bottom - top; row++) {
      const first = shape.cell(left, top + row) & IN_PAGE;
      for (let column = 0; column < right - left; column++) {
        const at = row * columns + column;
        if (tolls[at] < Infinity) page.write(first + column, tolls[at], frictions[at], baseFriction);
      }
    }
    return page;
  }
}

/** The cells under the squares of some cells, in time by their number times the size. */
export function cellsUnder(shape: Shape, cells: readonly number[], size: number): Set<number> {
  const widened = (from: Iterable<number>, across: number, down: number): Set<number> => {
    const wider = new Set<number>();
    for (const cell of from) {
      for (let step = 0; step < size; step++)
        wider.add(shape.cellRound(shape.x(cell) + step * across, shape.y(cell) + step * down, cell));
    }
    return wider;
  };
  return size === 1 ? new Set(cells) : widened(widened(cells, 1, 0), 0, 1);
}

/** Gives each of `count` values, `stride` apart, the greatest of the `size` that begin with it. */
function slideMax(values: Float64Array, first: number, stride: number, count: number, size: number): void {
  for (let at = first; at < first + count * stride; at += stride) {
    for (let other = at + stride; other < at + size * stride; other += stride)
      if (values[other] > values[at]) values[at] = values[other];
  }
}

/** The pages of a box of cells on the floor of the page `near`, round any edge that wraps. Some may repeat. */
function pagesIn(
  shape: Shape,
  near: number,
  left: number,
  right: number,
  top: number,
  bottom: number,
): number[] {
  const pages: number[] = [];
  for (const y of samples(top, bottom, shape.pageHeight, shape.height)) {
    for (const x of samples(left, right, shape.pageWidth, shape.width))
      pages.push(shape.cellRound(x, y, near << PAGE_BITS) >> PAGE_BITS);
  }
  return pages;
}

/** Lines from `first` to just before `end` that miss no page, not even the thin ones at each side of a wrapped edge. */
function samples(first: number, end: number, pitch: number, side: number): number[] {
  const lines = [end - 1, -1, 0, side - 1, side].filter((line) => line >= first && line < end);
  for (let line = first; line < end; line += pitch) lines.push(line);
  return lines;
}

/** The line of a square that is new after it moves by `step` along an axis, or -1. One that reaches right round has none. */
function leadingLine(step: number, size: number, side: number): number {
  if (step === 0 || size === side) return -1;
  return step > 0 ? size - 1 : 0;
}
