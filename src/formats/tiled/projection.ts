import { show } from '../../grid/checks.js';
import type { Point } from '../../grid/types.js';
import type { Fields } from './fields.js';

/**
 * The three spaces of a map. Tiles are the grid. Objects are placed in pixels along the grid's axes.
 * Layer offsets, rotations and tile images are on the screen, where those axes may be slanted.
 */
export class Projection {
  readonly isometric: boolean;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** One tile across and one tile down, on the screen. */
  private readonly across: Point;
  private readonly down: Point;

  /** Refuses a map whose tiles are not a square grid. */
  constructor(map: Fields) {
    const orientation = map.text('orientation') || 'orthogonal';
    if (!['orthogonal', 'isometric', 'oblique'].includes(orientation)) {
      throw map.error(
        `its orientation is ${show(orientation)}; only orthogonal, isometric and oblique maps are square grids`,
      );
    }
    const width = map.size('tilewidth');
    const height = map.size('tileheight');
    const skew = (name: string): number => (orientation === 'oblique' ? map.number(name, 0) : 0);
    this.isometric = orientation === 'isometric';
    this.tileWidth = width;
    this.tileHeight = height;
    this.across = this.isometric ? { x: width / 2, y: height / 2 } : { x: width, y: skew('skewy') };
    this.down = this.isometric ? { x: -width / 2, y: height / 2 } : { x: skew('skewx'), y: height };
    if (skew('skewx') * skew('skewy') === width * height)
      throw map.error('its skew leaves the tiles no area');
  }

  pixelsToScreen(pixels: Point): Point {
    // An isometric map counts one tile height of pixels to a tile along both axes.
    const x = pixels.x / (this.isometric ? this.tileHeight : this.tileWidth);
    const y = pixels.y / this.tileHeight;
    return { x: x * this.across.x + y * this.down.x, y: x * this.across.y + y * this.down.y };
  }

  screenToTiles({ x, y }: Point): Point {
    const { across, down } = this;
    const area = across.x * down.y - across.y * down.x;
    // Rounding must not push a point on the edge of a tile into the tile before.
    const snap = (tiles: number): number => Math.round(tiles * 2 ** 20) / 2 ** 20;
    return { x: snap((x * down.y - y * down.x) / area), y: snap((y * across.x - x * across.y) / area) };
  }
}
