// The layers of some pages of a large raster, in flat arrays that threads can share, and a view of them for a search.
import type { RasterWindow } from '../../geo/types.js';
import { Census } from '../../grid/census.js';
import { INFINITE_TOLL, OWN_FRICTION, OWN_TOLL, SOLID } from '../../grid/codes.js';
import { NO_FLOATS, Page } from '../../grid/page.js';
import type { Shape } from '../../grid/shape.js';
import type { GridOptions } from '../../grid/types.js';
import { type Ground, Lineage, View } from '../../grid/view.js';
import type { SurfaceCells } from '../../raster/surface/cells.js';
import type { Plan } from '../../raster/surface/plan.js';
import { layersIn, MOTORISED, movesOf, sizeIn } from '../../raster/surface/surface.js';

/** What holds for the open cells that have been read. */
export interface TerrainSummary {
  open: number;
  tolled: number;
  leastFriction: number;
  mostFriction: number;
}

export function emptySummary(): TerrainSummary {
  return { open: 0, tolled: 0, leastFriction: Infinity, mostFriction: 0 };
}

export function addSummary(sum: TerrainSummary, part: TerrainSummary): void {
  sum.open += part.open;
  sum.tolled += part.tolled;
  sum.leastFriction = Math.min(sum.leastFriction, part.leastFriction);
  sum.mostFriction = Math.max(sum.mostFriction, part.mostFriction);
}

function hasTolls({ tollRasters, crossings }: Plan): boolean {
  return tollRasters.length + crossings.length > 0;
}

/** What a terrain takes for each entry of a page. */
export function terrainBytesOf(plan: Plan): number {
  return 9 + (hasTolls(plan) ? 8 : 0) + (plan.heights === undefined ? 0 : 10);
}

/** The options of a shape for some rows of a plan. It asks only which layers there are. */
export function shapeOptionsOf(plan: Plan, window: RasterWindow): GridOptions {
  const { width, height } = window;
  const relief = plan.heights && { elevation: 0, ...(plan.hasModes && { kind: 0, levelKind: MOTORISED }) };
  return { ...movesOf(plan), ...relief, width, height, cellSize: sizeIn(plan, window) };
}

export class Terrain {
  private readonly frictions: Float64Array;
  private readonly tolls: Float64Array;
  private readonly elevations: Float64Array;
  private readonly kinds: Uint16Array;
  private readonly codes: Uint8Array;

  /** It has so many `entries` of pages, and takes `terrainBytesOf` for each, from `offset` on. */
  constructor(
    private readonly plan: Plan,
    memory: ArrayBufferLike,
    offset: number,
    entries: number,
  ) {
    const heights = plan.heights === undefined ? 0 : entries;
    const endOf = (array: ArrayBufferView): number => array.byteOffset + array.byteLength;
    this.frictions = new Float64Array(memory, offset, entries);
    this.tolls = new Float64Array(memory, endOf(this.frictions), hasTolls(plan) ? entries : 0);
    this.elevations = new Float64Array(memory, endOf(this.tolls), heights);
    this.kinds = new Uint16Array(memory, endOf(this.elevations), heights);
    this.codes = new Uint8Array(memory, endOf(this.kinds), entries);
  }

  /** Makes every cell solid. */
  clear(): this {
    this.codes.fill(SOLID | INFINITE_TOLL);
    return this;
  }

  /**
   * Reads a window of the raster, adds its open cells to `summary`, and returns its layers. A cell goes to the entry
   * that is the sum of its column's number in `columns` and its row's in `rows`.
   */
  read(window: RasterWindow, columns: Int32Array, rows: Int32Array, summary: TerrainSummary): SurfaceCells {
    const layers = layersIn(this.plan, window);
    const { friction, toll, elevation, motorised } = layers;
    const { width, height } = window;
    let frictions = typeof friction === 'number' ? new Float64Array(width * height).fill(friction) : friction;
    if (toll?.includes(Infinity))
      frictions = frictions.map((own, index) => (toll[index] === Infinity ? Infinity : own));
    for (let y = 0; y < height; y++) {
      const rowOf = <T extends Float32Array | Float64Array | Uint8Array>(values: T): T =>
        values.subarray(y * width, (y + 1) * width) as T;
      this.copyFrictions(rowOf(frictions), columns, rows[y], summary);
      if (toll !== undefined) this.copyTolls(rowOf(toll), columns, rows[y], summary);
      if (elevation !== undefined)
        this.copyHeights(rowOf(elevation), motorised && rowOf(motorised), columns, rows[y]);
    }
    return layers;
  }

  private copyFrictions(
    values: ArrayLike<number>,
    columns: Int32Array,
    row: number,
    summary: TerrainSummary,
  ): void {
    const { codes, frictions } = this;
    let least = Infinity;
    let most = 0;
    let open = 0;
    for (let x = 0; x < values.length; x++) {
      const friction = values[x];
      if (friction === Infinity) continue;
      const entry = (row + columns[x]) | 0;
      codes[entry] = OWN_FRICTION;
      frictions[entry] = friction;
      if (friction < least) least = friction;
      if (friction > most) most = friction;
      open++;
    }
    summary.open += open;
    summary.leastFriction = Math.min(summary.leastFriction, least);
    summary.mostFriction = Math.max(summary.mostFriction, most);
  }

  private copyTolls(
    values: ArrayLike<number>,
    columns: Int32Array,
    row: number,
    summary: TerrainSummary,
  ): void {
    const { codes, tolls } = this;
    for (let x = 0; x < values.length; x++) {
      const entry = (row + columns[x]) | 0;
      if (values[x] === 0 || codes[entry] >= SOLID) continue;
      codes[entry] = OWN_FRICTION | OWN_TOLL;
      tolls[entry] = values[x];
      summary.tolled++;
    }
  }

  private copyHeights(
    values: ArrayLike<number>,
    modes: Uint8Array | undefined,
    columns: Int32Array,
    row: number,
  ): void {
    const { elevations, kinds } = this;
    for (let x = 0; x < values.length; x++) {
      const entry = (row + columns[x]) | 0;
      elevations[entry] = values[x];
      kinds[entry] = modes === undefined ? 0 : modes[x];
    }
  }

  /** The page whose `length` entries begin at `start`. */
  page(start: number, length: number, isTolled: boolean): Page {
    const page = new Page(this.codes, start, length, 1);
    page.frictions = this.frictions.subarray(start, start + length);
    page.tolls = isTolled ? this.tolls.subarray(start, start + length) : NO_FLOATS;
    if (this.elevations.length === 0) return page;
    page.elevation = this.elevations.subarray(start, start + length);
    page.kind = this.kinds.subarray(start, start + length);
    return page;
  }
}

/** A view whose pages are made as they are first read. `summary` must hold for all the cells that a search may come to. */
export class TerrainView extends View implements Ground {
  readonly ground: TerrainView = this;
  readonly version = 1;
  readonly leastFriction: number;
  readonly frictionless: boolean;
  private readonly pages: Page[] = [];

  /** `evenFriction` may be false though the friction is even, which only costs time. */
  constructor(
    shape: Shape,
    summary: TerrainSummary,
    readonly evenFriction: boolean,
    private readonly makePage: (number: number) => Page,
  ) {
    super(shape, censusOf(summary), new Lineage(), new Map(), 1);
    this.leastFriction = summary.open === 0 ? 0 : summary.leastFriction;
    this.frictionless = evenFriction && this.leastFriction === 0;
  }

  page(number: number): Page {
    let page = this.pages[number];
    if (page === undefined) {
      page = this.makePage(number);
      this.pages[number] = page;
    }
    return page;
  }

  snapshot(): this {
    return this;
  }

  detached(): this {
    return this;
  }

  changedPages(): number[] {
    return [];
  }
}

/** It claims no whole numbers, since the costs that come from other blocks may have fractions. */
function censusOf({ open, tolled }: TerrainSummary): Census {
  return Object.assign(new Census(Number.NaN), {
    open,
    tolled,
    heavy: tolled,
    wide: tolled,
    fractional: open,
  });
}
