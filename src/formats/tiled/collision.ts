// The shapes drawn in Tiled's collision editor.
import type { Point } from '../../grid/types.js';
import { type Area, moved } from './area.js';
import { TileImage } from './image.js';
import type { Marks } from './marks.js';
import type { Projection } from './projection.js';
import { shapeOf, turned } from './shapes.js';
import type { Tile } from './tilesets.js';

/** How many tiles from its own a shape on a tile layer may reach. It is painted wherever the tile is. */
const MOST_REACH = 256;

/** Whether collision shapes count: `collides: false` on a tile, object or layer turns them off. */
export function usesShapes(own: Marks, layer: Marks): boolean {
  return own.solid !== false && layer.solid !== false;
}

/** A tile's collision shapes that have an area, in pixels from the bottom left corner of the image's box. */
export function collisionShapesOf(image: TileImage): Point[][] {
  const project = editorProjection(image);
  const zero = project({ x: 0, y: 0 });
  return image.tile.shapes.flatMap((object) => {
    const points = shapeOf(object);
    if (object.has('polyline') || points.length < 3) return [];
    const anchor = project({ x: object.number('x', 0), y: object.number('y', 0) });
    const rotation = object.number('rotation', 0);
    return [
      points.map(project).map((point) => {
        const { x, y } = turned({ x: point.x - zero.x, y: point.y - zero.y }, rotation);
        return image.place({ x: anchor.x + x, y: anchor.y + y });
      }),
    ];
  });
}

/** From the collision editor to the image. In an isometric tileset, shapes lie on a diamond at the image's foot. */
function editorProjection({ tile: { tileset }, size }: TileImage): (point: Point) => Point {
  const grid = tileset.has('grid') ? tileset.object('grid') : null;
  if (grid?.text('orientation') !== 'isometric') return (point) => point;
  const [width, height] = [grid.size('width'), grid.size('height')];
  return ({ x, y }) => ({ x: (((x - y) / height + 1) * width) / 2, y: size.y - height + (x + y) / 2 });
}

/**
 * The tiles whose centres a tile's shapes cover when it is on a tile layer, counted from its own.
 * There is one list for each of the lattice's kinds of tile.
 */
export function blockedBy(tile: Tile, projection: Projection): Area[][] {
  const { lattice, tileWidth, tileHeight } = projection;
  const fitsGrid = tile.tileset.text('tilerendersize') === 'grid';
  const box = fitsGrid ? { x: tileWidth, y: tileHeight } : { x: 0, y: 0 };
  const shapes = collisionShapesOf(new TileImage(tile, box, projection));
  return lattice.kinds.map((kind) => {
    const centre = projection.tilesToScreen(lattice.centreOf(kind));
    const toTiles = (point: Point): Point => {
      const { x, y } = projection.imageToScreen({ x: point.x - tileWidth / 2, y: point.y + tileHeight / 2 });
      return projection.screenToTiles({ x: centre.x + x, y: centre.y + y });
    };
    const blocked = shapes.flatMap((shape) => {
      const outline = { points: shape.map(toTiles), closed: true };
      if (!outline.points.every(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) <= MOST_REACH)) {
        throw tile.fields.error(`its collision shape reaches more than ${MOST_REACH} tiles from it`);
      }
      return lattice.centresIn(outline, lattice.areaAround(outline));
    });
    return blocked.map((area) => moved(area, { x: -kind.x, y: -kind.y }));
  });
}
