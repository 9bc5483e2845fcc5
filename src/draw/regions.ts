import type { Point } from '../grid/types.js';
import type { Box } from './box.js';
import type { Figure } from './figures.js';
import type { Layout } from './layout.js';
import { COLOURS } from './palette.js';
import { Tiling } from './tiling.js';

/** An outline is too wide to show more tiles a side than this. */
const MOST_TILES = 1024;
const OPACITY = 0.25;

/** Where a region is in the picture. `heart` is a point of it, the nearest to its centre of mass. */
export interface Extent {
  bounds: Box;
  heart: Point;
}

/** Places of many cells, see-through and outlined. A region has every tile that holds one of its cells. */
export class Regions {
  private readonly tiling: Tiling;
  /** For each tile, the last region to have it, from 1. */
  private readonly owners: Int32Array;
  private readonly outlines: Point[][] = [];
  private count = 0;

  constructor(layout: Layout) {
    this.tiling = new Tiling(layout, MOST_TILES);
    this.owners = new Int32Array(this.tiling.count);
  }

  /** Takes at least one cell, as row-major indices. */
  add(cells: Int32Array): Extent {
    const { tiling, owners } = this;
    const region = ++this.count;
    const tiles: number[] = [];
    for (let index = 0; index < cells.length; index++) {
      const tile = tiling.tileOf(cells[index]);
      if (owners[tile] === region) continue;
      owners[tile] = region;
      tiles.push(tile);
    }
    const firstOutline = this.outlines.length;
    for (const tile of tiles) this.outline(tile);
    return { bounds: boundsOf(this.outlines.slice(firstOutline)), heart: heartOf(tiles, tiling) };
  }

  figures(): Figure[] {
    if (this.count === 0) return [];
    const { tiling } = this;
    const shades = Uint8Array.from(this.owners, Math.sign);
    return [
      { kind: 'tiles', tiling, shades, colours: [undefined, COLOURS.pin], opacity: OPACITY },
      { kind: 'stroke', lines: this.outlines, width: 1.6 * tiling.layout.zoom, colour: COLOURS.pin },
    ];
  }

  /** Adds the sides of a tile that its region ends at. */
  private outline(tile: number): void {
    const { tiling, owners } = this;
    const column = tile % tiling.columns;
    const row = Math.floor(tile / tiling.columns);
    for (let side = 0; side < tiling.sides.length; side++) {
      const other = tiling.beside(column, row, side);
      if (other !== undefined && owners[other] === owners[tile]) continue;
      const corners = tiling.outline(column, row);
      this.outlines.push([corners[side], corners[(side + 1) % corners.length]]);
    }
  }
}

/** The lines form loops, so every corner starts one. */
function boundsOf(lines: Point[][]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [{ x, y }] of lines) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left, top, width: right - left, height: bottom - top };
}

function heartOf(tiles: number[], tiling: Tiling): Point {
  const mean = { x: 0, y: 0 };
  for (const tile of tiles) {
    const { x, y } = tiling.centre(tile);
    mean.x += x / tiles.length;
    mean.y += y / tiles.length;
  }
  const remoteness = (tile: number): number => {
    const { x, y } = tiling.centre(tile);
    return (x - mean.x) ** 2 + (y - mean.y) ** 2;
  };
  return tiling.centre(tiles.reduce((best, tile) => (remoteness(tile) < remoteness(best) ? tile : best)));
}
