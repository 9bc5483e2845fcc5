import { InputError } from '../base/checks.js';
import type { Census } from './census.js';
import { IN_PAGE, PAGE_BITS, SOLID } from './codes.js';
import { NO_MARKS, type Page } from './page.js';
import type { Shape } from './shape.js';

/** What a grid's board shares with all its snapshots and views. */
export class Lineage {
  /** The last version that was given to a page. */
  version = 1;
  /** How many queries are waiting for a caller's callback to return. */
  private callbacks = 0;

  /** Runs a caller's callback in the middle of a query. It may ask other queries, but not edit this grid. */
  callBack<Argument, Result>(callback: (argument: Argument) => Result, argument: Argument): Result {
    this.callbacks++;
    try {
      return callback(argument);
    } finally {
      this.callbacks--;
    }
  }

  checkEditable(): void {
    if (this.callbacks === 0) return;
    throw new InputError(
      'a grid cannot be edited inside a callback of its own query; edit it after the query returns',
    );
  }
}

/** What is kept between queries, by the function that made it. Nothing in it can change an answer. */
export type Cache = Map<unknown, unknown>;

/** Makes one value for each cache, on first use. The value is collected with the cache. */
export function cached<Holder extends { cache: Cache }, T>(
  make: (holder: Holder) => T,
): (holder: Holder) => T {
  return (holder) => {
    let value = holder.cache.get(make) as T | undefined;
    if (value === undefined) {
      value = make(holder);
      holder.cache.set(make, value);
    }
    return value;
  };
}

/** A view with pages of its own, which can say what holds for all of them. */
export interface Ground extends View {
  /** Rises with each edit. */
  readonly version: number;
  /** The least friction of any open cell, whether all have that, and whether it is then 0. */
  readonly leastFriction: number;
  readonly evenFriction: boolean;
  readonly frictionless: boolean;
  /** A snapshot for a result to keep. It has a cache of its own, and so keeps no scratch memory alive. */
  detached(): Ground;
}

/**
 * A grid as a query reads it: pages behind a table. A board has its own pages, and the views in views/ derive theirs
 * from a snapshot of one. Nothing writes through a view.
 */
export abstract class View {
  /** The board that it is derived from, or itself. What holds for all the open cells there holds here. */
  abstract readonly ground: Ground;

  /** `size` is the side of the unit. All views of one grid and one size share a `cache`. */
  constructor(
    readonly shape: Shape,
    readonly census: Census,
    readonly lineage: Lineage,
    readonly cache: Cache,
    readonly size: number,
  ) {}

  abstract page(number: number): Page;

  /** A view that stays as this one is now. */
  abstract snapshot(): View;

  /** At least all the pages in which it differs from a snapshot that shares its cache. Some may repeat. */
  abstract changedPages(before: View): number[];

  get hasLinks(): boolean {
    return this.census.links > 0;
  }

  /** Whether any step has a cost of its own, as a link and a climb do. */
  get hasLeaps(): boolean {
    return this.census.links > 0 || this.shape.depth > 1;
  }

  /** False only if every cell is open. */
  get hasSolidCells(): boolean {
    return this !== (this.ground as View) || this.census.open < this.shape.width * this.shape.lines;
  }

  code(cell: number): number {
    return this.page(cell >> PAGE_BITS).code(cell & IN_PAGE);
  }

  isOpen(cell: number): boolean {
    return this.code(cell) < SOLID;
  }

  toll(cell: number): number {
    return this.page(cell >> PAGE_BITS).toll(cell & IN_PAGE);
  }

  friction(cell: number): number {
    return this.page(cell >> PAGE_BITS).friction(cell & IN_PAGE, this.census.baseFriction);
  }

  elevation(cell: number): number {
    const { elevation } = this.page(cell >> PAGE_BITS);
    return elevation.length === 0 ? 0 : elevation[cell & IN_PAGE];
  }

  kind(cell: number): number {
    const { kind } = this.page(cell >> PAGE_BITS);
    return kind.length === 0 ? 0 : kind[cell & IN_PAGE];
  }

  /** The travel to the cell above. The grid must have floors. */
  climb(cell: number): number {
    return this.page(cell >> PAGE_BITS).climb[cell & IN_PAGE];
  }

  /**
   * The toll of a step in a direction into the open `cell` or, with none or a climb's, of coming onto its floor there.
   * The cells that it is paid for are added to `opened`.
   */
  entryToll(cell: number, _direction?: number, opened?: number[]): number {
    const toll = this.toll(cell);
    if (toll > 0) opened?.push(cell);
    return toll;
  }

  /** Not 0 where some step from the cell is not what the layout and the formula give. See links.ts. */
  mark(cell: number): number {
    const { marks } = this.page(cell >> PAGE_BITS);
    return marks === NO_MARKS ? 0 : marks[cell & IN_PAGE];
  }

  /** The costs of the links from a cell, and of those into it, by the cell at their other end. */
  linksFrom(cell: number): Map<number, number> | undefined {
    return this.page(cell >> PAGE_BITS).leaving?.get(cell);
  }

  linksInto(cell: number): Map<number, number> | undefined {
    return this.page(cell >> PAGE_BITS).entering?.get(cell);
  }

  /** Undefined where there is no link. */
  linkCost(from: number, to: number): number | undefined {
    return this.hasLinks ? this.linksFrom(from)?.get(to) : undefined;
  }
}
