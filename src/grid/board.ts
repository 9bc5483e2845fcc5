import { Census } from './census.js';
import { IN_PAGE, PAGE_BITS } from './codes.js';
import type { Extra, Page } from './page.js';
import type { Shape } from './shape.js';
import { type Cache, type Ground, Lineage, View } from './view.js';

/** A node of the table. Its version is the highest of any page under it, and its range is that of all those pages. */
class Table<Entry extends Page | Table<Page>> {
  least = Number.NaN;
  most = Number.NaN;

  constructor(
    readonly entries: Entry[],
    public version: number,
  ) {}

  copy(version: number): Table<Entry> {
    return new Table(this.entries.slice(), version);
  }

  findRange(): void {
    let least = Infinity;
    let most = -Infinity;
    for (const entry of this.entries) {
      if (Number.isNaN(entry.least)) entry.findRange();
      least = Math.min(least, entry.least);
      most = Math.max(most, entry.most);
    }
    this.least = least;
    this.most = most;
  }
}

interface Tip {
  root: Table<Table<Page>>;
  /** What has no higher version than this may be shared. */
  sharedUpTo: number;
}

/**
 * The pages of a grid, behind a table of two levels. A snapshot shares them all. An edit copies a page, and the two nodes
 * above it, only if a snapshot may hold them: that is path copying (Driscoll and others 1989). So a snapshot takes constant
 * time, and one that is dropped is collected with the pages that only it held.
 *
 * It trusts its arguments: `Grid` does the checking.
 */
export class Board extends View implements Ground {
  readonly ground: Board = this;
  private root: Table<Table<Page>>;
  /** The bits of a page's number that give its place in the lower node. */
  private readonly groupBits: number;
  readonly tip: Tip;
  private lastSnapshot: Board | null = null;

  /** A page that stands in the list more than once must have the version 0, and any other 1. */
  constructor(
    shape: Shape,
    pages: Page[] | Table<Table<Page>>,
    census: Census,
    lineage: Lineage = new Lineage(),
    cache: Cache = new Map(),
  ) {
    super(shape, census, lineage, cache, 1);
    this.groupBits = (32 - Math.clz32(shape.tableLength)) >> 1;
    this.root = pages instanceof Table ? pages : tableOf(pages, 1 << this.groupBits);
    this.tip = { root: this.root, sharedUpTo: 0 };
  }

  get version(): number {
    return this.root.version;
  }

  get leastFriction(): number {
    const { open, plain, baseFriction } = this.census;
    if (plain === open) return open === 0 ? 0 : baseFriction;
    const { least } = this.ownFrictions();
    return plain === 0 ? least : Math.min(baseFriction, least);
  }

  get evenFriction(): boolean {
    const { open, plain } = this.census;
    if (plain > 0 || open === 0) return plain === open;
    const { least, most } = this.ownFrictions();
    return least === most;
  }

  get frictionless(): boolean {
    return this.evenFriction && this.leastFriction === 0;
  }

  /** The range of the frictions that open cells have of their own. An edit leaves this to work out again what it changed. */
  ownFrictions(): { least: number; most: number } {
    if (Number.isNaN(this.root.least)) this.root.findRange();
    return this.root;
  }

  page(number: number): Page {
    const { groupBits } = this;
    return this.root.entries[number >> groupBits].entries[number & ((1 << groupBits) - 1)];
  }

  snapshot(): Board {
    if (this.lastSnapshot === null) {
      this.lastSnapshot = this.fork();
      this.lastSnapshot.lastSnapshot = this.lastSnapshot;
    }
    return this.lastSnapshot;
  }

  detached(): Board {
    return this.fork(new Map());
  }

  /** A board that begins as this one is, and can be edited apart from it. */
  fork(cache = this.cache): Board {
    return forkOf(this, cache);
  }

  changedPages(before: View): number[] {
    const changed: number[] = [];
    const oldGroups = (before.ground as Board).root.entries;
    this.root.entries.forEach(({ entries, version }, group) => {
      const old = oldGroups[group];
      if (old.version === version) return;
      for (let rank = 0; rank < entries.length; rank++) {
        if (old.entries[rank].version !== entries[rank].version)
          changed.push((group << this.groupBits) + rank);
      }
    });
    return changed;
  }

  /** The page of a cell, with a new version and no known range, and copied if it was shared. */
  writable(cell: number): Page {
    const number = cell >> PAGE_BITS;
    const version = ++this.lineage.version;
    this.lastSnapshot = null;
    if (this.root.version <= this.tip.sharedUpTo) this.root = this.tip.root = this.root.copy(version);
    this.root.version = version;
    this.root.least = Number.NaN;
    const group = this.renew(this.root, number >> this.groupBits, version);
    return this.renew(group, number & ((1 << this.groupBits) - 1), version);
  }

  /** Changes a cell, in constant time. */
  rewrite(cell: number, toll: number, friction: number): void {
    this.writable(cell).rewrite(cell & IN_PAGE, toll, friction, this.census);
  }

  setExtra(name: Extra, cell: number, value: number): void {
    if (name === 'climb') {
      this.census.addClimb(this.climb(cell), -1);
      this.census.addClimb(value, 1);
    }
    this.writable(cell).setExtra(name, cell & IN_PAGE, value);
  }

  /** `rewrite`, sooner, for a solid cell of a board that is still being read in. */
  write(cell: number, toll: number, friction: number): void {
    this.page(cell >> PAGE_BITS).write(cell & IN_PAGE, toll, friction, this.census.baseFriction);
    if (toll < Infinity && friction < Infinity) this.census.add(toll, friction, 1);
  }

  private renew<Entry extends Page | Table<Page>>(
    { entries }: Table<Entry>,
    rank: number,
    version: number,
  ): Entry {
    if (entries[rank].version <= this.tip.sharedUpTo) entries[rank] = entries[rank].copy(version) as Entry;
    entries[rank].version = version;
    entries[rank].least = Number.NaN;
    return entries[rank];
  }
}

/** The part of a board that its edits change. To hold it is to follow them, and to keep none of the board's scratch memory. */
export type Cells = { shape: Shape; census: Census; lineage: Lineage; tip: Tip };

export function forkOf({ shape, census, lineage, tip }: Cells, cache: Cache): Board {
  const fork = new Board(shape, tip.root, Object.assign(new Census(0), census), lineage, cache);
  tip.sharedUpTo = lineage.version;
  fork.tip.sharedUpTo = lineage.version;
  return fork;
}

function tableOf(pages: Page[], groupLength: number): Table<Table<Page>> {
  const groups: Table<Page>[] = [];
  for (let first = 0; first < pages.length; first += groupLength)
    groups.push(new Table(pages.slice(first, first + groupLength), 1));
  return new Table(groups, 1);
}
