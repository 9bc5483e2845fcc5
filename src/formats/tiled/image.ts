// Where Tiled draws a tile's image: https://doc.mapeditor.org/en/stable/reference/global-tile-ids/
import type { Point } from '../../grid/types.js';
import type { Projection } from './projection.js';
import { turned } from './shapes.js';
import type { Tile } from './tilesets.js';

const FLIPPED_ACROSS = 0x80000000;
const FLIPPED_DOWN = 0x40000000;
const FLIPPED_DIAGONALLY = 0x20000000;
/** On a hexagonal map, the diagonal's bit and the next turn the tile instead. */
const TURNED_60 = 0x20000000;
const TURNED_120 = 0x10000000;

/** A tile's image, drawn in a box. All is in pixels. */
export class TileImage {
  /** The image's own size. */
  readonly size: Point;
  /** The size that it is drawn at. */
  readonly box: Point;
  /** Its tileset's drawing offset, which grows with the image. */
  readonly offset: Point;
  private readonly scale: Point;

  /** A side of `box` that is 0 is the image's own. */
  constructor(
    readonly tile: Tile,
    box: Point,
    private readonly projection: Projection,
  ) {
    const { fields, tileset } = tile;
    // In a collection of images, each tile has its own size, and may be only a part of its image.
    const side = (name: string, fallback: number): number =>
      fields.number(name, 0) ||
      fields.number(`image${name}`, 0) ||
      tileset.number(`tile${name}`, 0) ||
      fallback;
    this.size = { x: side('width', projection.tileWidth), y: side('height', projection.tileHeight) };
    this.box = { x: box.x || this.size.x, y: box.y || this.size.y };
    const stretch = { x: this.box.x / this.size.x, y: this.box.y / this.size.y };
    const fit = Math.min(stretch.x, stretch.y);
    this.scale = tileset.text('fillmode') === 'preserve-aspect-fit' ? { x: fit, y: fit } : stretch;
    const offset = tileset.has('tileoffset') ? tileset.object('tileoffset') : null;
    this.offset = {
      x: (offset?.number('x', 0) ?? 0) * this.scale.x,
      y: (offset?.number('y', 0) ?? 0) * this.scale.y,
    };
  }

  /** Where a point of the image is drawn, from the bottom left corner of the box. */
  place(point: Point): Point {
    const { size, scale, offset } = this;
    const { flags } = this.tile;
    const hexagonal = this.projection.stagger !== undefined;
    let { box } = this;
    let [x, y] = [(point.x - size.x / 2) * scale.x, (point.y - size.y / 2) * scale.y];
    if (!hexagonal && flags & FLIPPED_DIAGONALLY) {
      [x, y] = [y, x];
      box = { x: box.y, y: box.x };
    }
    if (flags & FLIPPED_ACROSS) x = -x;
    if (flags & FLIPPED_DOWN) y = -y;
    const degrees = (flags & TURNED_60 ? 60 : 0) + (flags & TURNED_120 ? 120 : 0);
    const fromMiddle = hexagonal ? turned({ x, y }, degrees) : { x, y };
    return { x: offset.x + box.x / 2 + fromMiddle.x, y: offset.y - box.y / 2 + fromMiddle.y };
  }
}
