// A large raster has more cells than a search's 32-bit numbers can tell apart. An atlas numbers its pages as they are first
// touched, and reads each when it is first looked at. So the code that walks a route, adds it up and straightens it runs
// on it unchanged, in time and memory by the cells that it comes near.

import { InputError } from '../../base/checks.js';
import type { RasterWindow } from '../../geo/types.js';
import { overlapOf, wholeOf } from '../../geo/window.js';
import { IN_PAGE, PAGE_BITS } from '../../grid/codes.js';
import { DX, DY } from '../../grid/directions.js';
import type { Page } from '../../grid/page.js';
import { Shape } from '../../grid/shape.js';
import type { Plan } from '../../raster/surface/plan.js';
import {
  emptySummary,
  shapeOptionsOf,
  Terrain,
  type TerrainSummary,
  TerrainView,
  terrainBytesOf,
} from './terrain.js';

const SIDE_BITS = 4;
const SIDE = 16;
const ENTRIES = 256;

const COLUMNS = new Int32Array(SIDE).map((_, x) => x);
const ROWS = COLUMNS.map((y) => SIDE * y);

/** A mark keeps a cell out of the loops that find its neighbours by adding to its number. */
const ALL_MARKED = new Uint8Array(ENTRIES).fill(1);

/** What the labels of a walk take for each cell. */
const WALK_BYTES = 36;

/** Its tables have room for at least so many pages, since a place's cells are numbered without being read. */
const LEAST_PAGES = 2 ** 18;
const MOST_PAGES = 2 ** 22;

class AtlasShape extends Shape {
  /** Told of each page as it gets its number. */
  onPage: ((page: number) => void) | undefined;
  private readonly numbers = new Map<number, number>();
  /** The first column and row of each page. No cell has the number 0, so the first page is not used. */
  private readonly lefts = [0];
  private readonly tops = [0];
  private lastKey = -1;
  private lastPage = 0;

  constructor(plan: Plan, pages: number) {
    const { frame } = plan;
    super({ ...shapeOptionsOf(plan, wholeOf(frame)), width: 1 });
    Object.assign(this, {
      width: frame.width,
      pages,
      tableLength: pages,
      pageLength: ENTRIES,
      size: pages << PAGE_BITS,
      floorSize: pages << PAGE_BITS,
      // As on a grid that wraps, a step is no fixed offset. `wrapsX` and `wrapsY` still say what really does.
      rules: { ...this.rules, wrap: 'xy' },
    });
  }

  override cell(x: number, y: number): number {
    const key = ((y >> SIDE_BITS) + 1) * (this.width + 3) + (x >> SIDE_BITS) + 1;
    if (key !== this.lastKey) {
      this.lastPage = this.numbers.get(key) ?? this.addPage(key, x & -SIDE, y & -SIDE);
      this.lastKey = key;
    }
    return (this.lastPage << PAGE_BITS) | ((y & (SIDE - 1)) << SIDE_BITS) | (x & (SIDE - 1));
  }

  override x(cell: number): number {
    return this.lefts[cell >> PAGE_BITS] + (cell & (SIDE - 1));
  }

  override y(cell: number): number {
    return this.tops[cell >> PAGE_BITS] + ((cell & IN_PAGE) >> SIDE_BITS);
  }

  override step(cell: number, direction: number): number {
    return this.cell(this.x(cell) + DX[direction], this.y(cell) + DY[direction]);
  }

  /** The cells of a page that are on the raster, if any. They begin at its first entry, and each row has 16. */
  windowOf(page: number): RasterWindow | null {
    return overlapOf({ x: this.lefts[page], y: this.tops[page], width: SIDE, height: SIDE }, wholeOf(this));
  }

  private addPage(key: number, left: number, top: number): number {
    const page = this.lefts.length;
    if (page === this.pages) throw tooWide();
    this.numbers.set(key, page);
    this.lefts.push(left);
    this.tops.push(top);
    this.onPage?.(page);
    return page;
  }
}

export type Atlas = TerrainView & { shape: AtlasShape };

/** `summary` is of all the blocks that have been searched. It refuses to read more than fits in so many bytes. */
export function atlasOf(plan: Plan, summary: TerrainSummary, bytes: number): Atlas {
  const pageBytes = ENTRIES * terrainBytesOf(plan);
  let room = Math.max(LEAST_PAGES / 16, Math.floor(bytes / (pageBytes + ENTRIES * WALK_BYTES)));
  const shape = new AtlasShape(plan, Math.min(MOST_PAGES, LEAST_PAGES + 2 * room));
  const makePage = (number: number): Page => {
    if (room-- === 0) throw tooWide();
    const terrain = new Terrain(plan, new ArrayBuffer(pageBytes), 0, ENTRIES).clear();
    const window = shape.windowOf(number);
    const own = emptySummary();
    if (window !== null) terrain.read(window, COLUMNS, ROWS, own);
    return Object.assign(terrain.page(0, ENTRIES, own.tolled > 0), { marks: ALL_MARKED });
  };
  return new TerrainView(shape, summary, summary.leastFriction === summary.mostFriction, makePage) as Atlas;
}

function tooWide(): InputError {
  return new InputError([
    'the ways that tie for the cheapest cover more cells than fit in memory: raise ',
    { option: 'memory' },
  ]);
}
