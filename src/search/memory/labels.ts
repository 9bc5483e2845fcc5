import { grown } from '../../base/grow.js';
import { IN_PAGE, PAGE_BITS } from '../../grid/codes.js';
import type { Shape } from '../../grid/shape.js';
import { cached } from '../../grid/view.js';
import type { CostsSoFar } from '../../steps/steps.js';
import type { Workspace } from './workspace.js';

/** In a mark: the cell has yet to be expanded at its present cost. And: it is a target. */
export const WAITING = 1;
export const TARGET = 2;

const FIRST_PAGES = 16;

/**
 * The best cost found so far for each cell, and a mark, reused from search to search. A page is taken from the pool when
 * its first cell gets a label, so a search takes time and memory by what it explores.
 */
export class Labels implements CostsSoFar {
  /** Where each page begins in the pool. Those that are not in use all begin at 0, where every cost is Infinity. */
  readonly table: Int32Array;
  costs = new Float64Array(0);
  marks = new Uint8Array(0);
  /** The cost of the cell that is being expanded. */
  expanding = Infinity;
  /** The pages in use are the first `count` of these, in the pool's order. */
  pages = new Int32Array(0);
  count = 0;

  constructor(private readonly shape: Pick<Shape, 'pages' | 'tableLength' | 'pageLength'>) {
    this.table = new Int32Array(shape.tableLength);
    this.makePool();
  }

  /** About how many cells are in the pages that are in use. */
  get extent(): number {
    return this.count * this.shape.pageLength;
  }

  at(cell: number): number {
    return this.costs[this.find(cell)];
  }

  startOf(page: number): number {
    return this.table[page];
  }

  /** Where a cell's label can be read. */
  find(cell: number): number {
    return this.table[cell >> PAGE_BITS] + (cell & IN_PAGE);
  }

  /** No step can improve a cell that costs no more than the one being expanded. */
  wants(cell: number): boolean {
    return this.costs[this.find(cell)] > this.expanding;
  }

  /** Where it can be written. This may replace `costs` and `marks`. */
  claim(cell: number): number {
    return (this.table[cell >> PAGE_BITS] || this.addPage(cell >> PAGE_BITS)) + (cell & IN_PAGE);
  }

  set(cell: number, cost: number): void {
    const slot = this.claim(cell);
    this.costs[slot] = cost;
  }

  addMark(cell: number, mark: number): void {
    const slot = this.claim(cell);
    this.marks[slot] |= mark;
  }

  clear(): this {
    while (this.count > 0) this.table[this.pages[--this.count]] = 0;
    return this;
  }

  /** Leaves the old pool to whoever holds it. */
  makePool(): void {
    const pages = Math.min(FIRST_PAGES, this.shape.pages);
    this.pages = new Int32Array(pages);
    this.costs = new Float64Array(this.endOf(pages)).fill(Infinity, 0, this.endOf(0));
    this.marks = new Uint8Array(this.endOf(pages));
  }

  private addPage(page: number): number {
    if (this.count === this.pages.length) this.growPool();
    const start = this.endOf(this.count);
    this.pages[this.count++] = page;
    this.table[page] = start;
    this.costs.fill(Infinity, start, this.endOf(this.count));
    this.marks.fill(0, start, this.endOf(this.count));
    return start;
  }

  /** In a few large strides, since all that it holds is copied, and memory that is never written costs nothing. */
  private growPool(): void {
    const pages = 16 * this.count > this.shape.pages / 2 ? this.shape.pages : 8 * this.count;
    this.pages = grown(this.pages, pages);
    this.costs = grown(this.costs, this.endOf(pages));
    this.marks = grown(this.marks, this.endOf(pages));
  }

  /** Where the pool ends with so many pages, after the one that is never written. */
  private endOf(pages: number): number {
    return (pages + 1) * this.shape.pageLength;
  }
}

/** Makes labels that each workspace has one of. They must be cleared before a search. */
export function labelsPerWorkspace(): (workspace: Workspace) => Labels {
  return cached(({ view }: Workspace) => new Labels(view.shape));
}

/** A workspace's labels, as the last search left them. */
export const labelsOf = /* @__PURE__ */ labelsPerWorkspace();
