import { IN_PAGE, PAGE_BITS, TILE_SIDE } from '../../../grid/codes.js';
import { NO_MARKS } from '../../../grid/page.js';
import type { View } from '../../../grid/view.js';
import type { Way } from '../../../steps/steps.js';
import type { PagedCosts } from '../../memory/paged-costs.js';
import { tileKernel } from './kernel.js';
import { kernelSettings } from './settings.js';

/** In place of a direction: the cell has no cheaper neighbour that accounts for its cost. */
export const NO_PARENT = 255;

/** The parents of a field's cells, which the kernel finds a tile at a time, as they are asked for. */
export class TileParents {
  private readonly traced = new Map<number, Uint8Array>();
  /** The tile that was read last, since the next cell is mostly in it too. */
  private lastTile = -1;
  private last: Uint8Array = NO_MARKS;
  private readonly settings: readonly number[];

  constructor(
    private readonly view: View,
    private readonly costs: PagedCosts,
    way: Way,
  ) {
    this.settings = kernelSettings(view, way, Infinity, -1);
  }

  /** The direction to the parent of a cell with no irregular steps. Its neighbours lie in up to four tiles. */
  directionOf(cell: number): number {
    const { shape } = this.view;
    const { reach, pageWidth, pagesAcross } = shape;
    const page = cell >> PAGE_BITS;
    const place = cell & IN_PAGE;
    const inWestern = shape.columnInPage(cell) < reach;
    let first = this.tile(page)[place];
    if (inWestern) first = Math.min(first, this.tile(page - 1)[place + pageWidth]);
    if (shape.rowInPage(cell) >= reach) return first;
    const below = place + TILE_SIDE * pageWidth;
    first = Math.min(first, this.tile(page - pagesAcross)[below]);
    return inWestern ? Math.min(first, this.tile(page - pagesAcross - 1)[below + pageWidth]) : first;
  }

  private tile(tile: number): Uint8Array {
    if (tile === this.lastTile) return this.last;
    const { view, settings, traced } = this;
    let directions = traced.get(tile);
    if (directions === undefined) {
      const kernel = tileKernel();
      if (kernel.settings !== settings) kernel.configure(view, settings);
      directions = kernel.trace(view, this.costs, tile);
      traced.set(tile, directions);
    }
    this.lastTile = tile;
    this.last = directions;
    return directions;
  }
}
