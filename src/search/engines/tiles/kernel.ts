import { lowestBit } from '../../../base/bits.js';
import { LINK_END, PAGE_BITS, SOLID, TILE_SIDE } from '../../../grid/codes.js';
import type { Page, Values } from '../../../grid/page.js';
import type { Shape } from '../../../grid/shape.js';
import type { View } from '../../../grid/view.js';
import { UnitView } from '../../../grid/views/unit.js';
import type { Labels } from '../../memory/labels.js';
import type { PagedCosts } from '../../memory/paged-costs.js';
import { TILES, tilesExports } from '../binary.js';
import { compiler } from '../wasm.js';
import { cellOfTile } from './tile-queue.js';

const CELLS = TILE_SIDE * TILE_SIDE;
/** The kernel adds up the tolls under a unit up to this size. */
export const LARGEST_UNIT = 16;
/** It has room for a slope table of so many points. */
export const LONGEST_TABLE = 512;

/** The exports of kernel/tiles/index.ts, where each is described. */
interface Exports {
  CODES: WebAssembly.Global;
  GROUND: WebAssembly.Global;
  LABELS: WebAssembly.Global;
  FRICTIONS: WebAssembly.Global;
  TOLLS: WebAssembly.Global;
  ELEVATIONS: WebAssembly.Global;
  KINDS: WebAssembly.Global;
  SEGMENTS: WebAssembly.Global;
  HALF_LENGTHS: WebAssembly.Global;
  REPORT: WebAssembly.Global;
  SETTINGS: WebAssembly.Global;
  memory: WebAssembly.Memory;
  configure(): void;
  settle(due: number): number;
  trace(): void;
}

export const compile = /* @__PURE__ */ compiler(TILES);

/**
 * Copies a tile to the kernel, has it settled, and copies it back. A search's memory thus stays outside
 * WebAssembly, where it is limited by nothing but the machine and is collected like any other.
 */
export class TileKernel {
  private readonly exports = tilesExports(
    new WebAssembly.Instance(compile() as WebAssembly.Module).exports,
  ) as Exports;
  private readonly buffer = this.exports.memory.buffer;
  /** Of the last tile: its labels, row by row; and for each row and then each column, a bit for each cell that improved. */
  readonly costs = this.floatsAt(this.exports.LABELS);
  readonly report = new Uint16Array(this.buffer, this.exports.REPORT.value, 2 * TILE_SIDE + 1);
  /** The marks of its cells, if it has any irregular ones. The kernel did not take all their steps. */
  marks: Uint8Array | null = null;
  /** The settings that it was last readied with. */
  settings: readonly number[] | null = null;
  private readonly roomForMarks = new Uint8Array(CELLS);
  private readonly codes = new Uint8Array(this.buffer, this.exports.CODES.value, CELLS);
  private readonly ground = this.floatsAt(this.exports.GROUND, 4 * CELLS);
  private readonly frictions = this.floatsAt(this.exports.FRICTIONS);
  private readonly tolls = this.floatsAt(this.exports.TOLLS);
  private readonly elevations = this.floatsAt(this.exports.ELEVATIONS);
  private readonly kinds = new Uint16Array(this.buffer, this.exports.KINDS.value, CELLS);
  private readonly halfLengths = this.floatsAt(this.exports.HALF_LENGTHS);
  private readonly roomForSettings = this.floatsAt(this.exports.SETTINGS);
  /** The part of `costs` that is the tile's own page, where pages are 15 cells wide, and 14. */
  private readonly ownCosts = [1, 2].map((reach) => this.costs.subarray(0, CELLS - reach * TILE_SIDE));
  /** The cells along a page of the present search. */
  private pitch = 0;
  /** Where all cells have one code, a tile clear of the ring needs no copy of them after another such. */
  private codesAreAlike = false;
  private wasUsual = false;
  private readsKinds = false;

  /** How many cells of the last tile got their first cost. */
  get reached(): number {
    return this.report[2 * TILE_SIDE];
  }

  /** Readies the kernel for tiles of one search, until it is next called. */
  configure(view: View, settings: readonly number[]): void {
    const { shape, census } = view;
    const oneCode = census.tolled === 0 && (census.plain === 0 || census.plain === census.open);
    this.codesAreAlike = oneCode && !view.hasSolidCells && !view.hasLinks;
    this.wasUsual = false;
    this.readsKinds = shape.rules.levelKind !== undefined;
    this.settings = settings;
    this.pitch = shape.pageWidth;
    this.roomForSettings.set(settings);
    this.floatsAt(this.exports.SEGMENTS, 3 * LONGEST_TABLE).set(shape.segments);
    this.exports.configure();
    this.copyLengths(shape, 0);
  }

  /** Returns whether any cell improved. */
  settle(view: View, labels: Labels, tile: number, due: number): boolean {
    const start = labels.claim(tile << PAGE_BITS);
    this.load(view, labels, tile);
    if (this.exports.settle(due) === 0) return false;
    labels.costs.set(this.ownCosts[view.shape.reach - 1], start);
    this.copyEdgesBack(view.shape, labels, tile);
    return true;
  }

  /** For each cell of a tile whose costs are final, the direction back to its parent there, as kernel/tiles/parents.ts has it. */
  trace(view: View, costs: PagedCosts, tile: number): Uint8Array {
    this.load(view, costs, tile);
    this.exports.trace();
    this.wasUsual = false;
    return this.codes.slice();
  }

  private load(view: View, known: PagedCosts | Labels, tile: number): void {
    const { shape } = view;
    const below = tile + shape.pagesAcross;
    if (shape.lengthsPerRow > 0 || shape.moves === 6) this.copyLengths(shape, tile);
    const usual = this.codesAreAlike && isInner(shape, tile);
    this.copyLayers(
      view.page(tile),
      view.page(tile + 1),
      view.page(below),
      view.page(below + 1),
      !(usual && this.wasUsual),
    );
    this.wasUsual = usual;
    if (view instanceof UnitView && view.census.tolled > 0) {
      const first = tile << PAGE_BITS;
      const side = TILE_SIDE + view.size - 1;
      view.readBeneath(tile, shape.x(first), shape.y(first), side, side, this.ground);
    }
    const { costs } = known;
    const start = known.startOf(tile);
    this.costs.set(costs.subarray(start, start + shape.pageLength));
    this.copyEdges(
      this.costs,
      costs,
      known.startOf(tile + 1),
      costs,
      known.startOf(below),
      costs,
      known.startOf(below + 1),
    );
  }

  private floatsAt(address: WebAssembly.Global, length = CELLS): Float64Array {
    return new Float64Array(this.buffer, address.value, length);
  }

  private copyLayers(own: Page, east: Page, south: Page, corner: Page, withCodes: boolean): void {
    const { codes, roomForMarks } = this;
    if (withCodes) {
      codes.set(own.codes.subarray(own.start, own.start + this.pitch * TILE_SIDE));
      this.copyEdges(codes, east.codes, east.start, south.codes, south.start, corner.codes, corner.start);
    }
    this.copyLayer(this.frictions, own.frictions, east.frictions, south.frictions, corner.frictions);
    this.copyLayer(this.tolls, own.tolls, east.tolls, south.tolls, corner.tolls);
    this.copyLayer(this.elevations, own.elevation, east.elevation, south.elevation, corner.elevation);
    if (this.readsKinds) this.copyLayer(this.kinds, own.kind, east.kind, south.kind, corner.kind);
    const marked = own.marks.length + east.marks.length + south.marks.length + corner.marks.length > 0;
    this.marks = marked ? roomForMarks : null;
    if (!marked) return;
    this.copyLayer(roomForMarks.fill(0), own.marks, east.marks, south.marks, corner.marks);
    // The ends of links are made solid, which keeps the kernel from every step that a link could change.
    for (let at = 0; at < CELLS; at++) if (roomForMarks[at] >= LINK_END) codes[at] = SOLID;
  }

  /** Where a page lacks the layer, the kernel's is left as it was: the codes say that it means nothing there. */
  private copyLayer<T extends Uint8Array | Values>(into: T, own: T, east: T, south: T, corner: T): void {
    if (own.length > 0) into.set(own);
    if (east.length + south.length + corner.length > 0) this.copyEdges(into, east, 0, south, 0, corner, 0);
  }

  /** Fills the last columns and rows of a tile from the first of the next pages. Each has its array, and where it begins there. */
  private copyEdges<T extends Uint8Array | Values>(
    into: T,
    east: T,
    eastStart: number,
    south: T,
    southStart: number,
    corner: T,
    cornerStart: number,
  ): void {
    const { pitch } = this;
    const bottom = pitch * TILE_SIDE;
    for (let line = 0; line < TILE_SIDE - pitch; line++) {
      const row = line * TILE_SIDE;
      if (east.length > 0)
        for (let at = line; at < bottom; at += TILE_SIDE) into[at + pitch] = east[eastStart + at];
      if (south.length > 0)
        for (let at = row; at < row + pitch; at++) into[bottom + at] = south[southStart + at];
      if (corner.length === 0) continue;
      for (let at = row; at < row + TILE_SIDE - pitch; at++)
        into[bottom + pitch + at] = corner[cornerStart + at];
    }
  }

  /** Gives the next pages the costs that improved on the last columns and rows. */
  private copyEdgesBack(shape: Shape, labels: Labels, tile: number): void {
    const { pitch, report, costs } = this;
    for (let line = pitch; line < TILE_SIDE; line++) {
      for (let bits = report[TILE_SIDE + line]; bits !== 0; bits &= bits - 1) {
        const y = lowestBit(bits);
        const slot = labels.claim(cellOfTile(shape, tile, line, y));
        labels.costs[slot] = costs[TILE_SIDE * y + line];
      }
      if ((report[line] & ((1 << pitch) - 1)) === 0) continue;
      const start = labels.claim(cellOfTile(shape, tile, 0, line));
      for (let x = 0; x < pitch; x++) labels.costs[start + x] = costs[TILE_SIDE * line + x];
    }
  }

  /** A step that a hexagon lacks is infinitely long. */
  private copyLengths(shape: Shape, tile: number): void {
    const { lengths, lengthsPerRow, directions, height } = shape;
    const left = shape.x(tile << PAGE_BITS);
    const top = shape.y(tile << PAGE_BITS);
    for (let line = 0; line < TILE_SIDE; line++) {
      const row = lengthsPerRow * Math.max(0, Math.min(top + line, height - 1));
      for (let column = 0; column < 2; column++) {
        const present = shape.directionsAt(left + column, top + line);
        for (let direction = 0; direction < directions; direction += 2) {
          const half = present & (1 << direction) ? lengths[row + direction] / 2 : Infinity;
          this.halfLengths[TILE_SIDE * line + direction + column] = half;
        }
      }
    }
  }
}

function isInner(shape: Shape, tile: number): boolean {
  const left = shape.x(tile << PAGE_BITS);
  const top = shape.y(tile << PAGE_BITS);
  return left >= 0 && top >= 0 && left + TILE_SIDE <= shape.width && top + TILE_SIDE <= shape.height;
}

let kernel: TileKernel | undefined;

/** One serves every search, as it keeps nothing from one tile to the next. */
export function tileKernel(): TileKernel {
  kernel ??= new TileKernel();
  return kernel;
}
