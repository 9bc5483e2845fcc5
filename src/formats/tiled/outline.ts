import type { Point } from '../../grid/types.js';
import { collisionShapesOf } from './collision.js';
import type { Fields } from './fields.js';
import { TileImage } from './image.js';
import type { Projection } from './projection.js';
import { box, type Outline, shapeOf, turned } from './shapes.js';
import type { Tile } from './tilesets.js';

/** Where an object lies. A tile object comes with its `tile`; `offset` is that of its layer. */
export function outlineOf(object: Fields, tile: Tile | null, offset: Point, projection: Projection): Outline {
  const aroundAnchor = tile
    ? footprint(imageOf(object, tile, projection), projection)
    : shapeOf(object).map((point) => projection.pixelsToScreen(point));
  return { points: inTiles(aroundAnchor, object, offset, projection), closed: !object.has('polyline') };
}

/** Where the collision shapes of a tile object lie. */
export function collisionOf(object: Fields, tile: Tile, offset: Point, projection: Projection): Outline[] {
  const image = imageOf(object, tile, projection);
  const { left, bottom } = alignmentOf(image, projection);
  return collisionShapesOf(image).map((shape) => {
    const aroundAnchor = shape.map(({ x, y }) => projection.imageToScreen({ x: left + x, y: bottom + y }));
    return { points: inTiles(aroundAnchor, object, offset, projection), closed: true };
  });
}

function inTiles(aroundAnchor: Point[], object: Fields, offset: Point, projection: Projection): Point[] {
  const anchor = projection.pixelsToScreen({ x: object.number('x', 0), y: object.number('y', 0) });
  const rotation = object.number('rotation', 0);
  const points = aroundAnchor.map((point) => {
    const { x, y } = turned(point, rotation);
    return projection.screenToTiles({ x: offset.x + anchor.x + x, y: offset.y + anchor.y + y });
  });
  if (!points.every(({ x, y }) => Number.isFinite(x + y))) throw object.error('it lies too far from the map');
  return points;
}

function imageOf(object: Fields, tile: Tile, projection: Projection): TileImage {
  return new TileImage(tile, { x: object.number('width', 0), y: object.number('height', 0) }, projection);
}

/** Two edges of a tile object's box, in pixels from its anchor. */
function alignmentOf(image: TileImage, projection: Projection): { left: number; bottom: number } {
  const { x: width, y: height } = image.box;
  let alignment = image.tile.tileset.text('objectalignment');
  if (alignment === '' || alignment === 'unspecified')
    alignment = projection.isometric ? 'bottom' : 'bottomleft';
  return {
    left: alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? -width : -width / 2,
    bottom: alignment.startsWith('top') ? height : alignment.startsWith('bottom') ? 0 : height / 2,
  };
}

/** The ground that a tile object stands on, on the screen and from its anchor. */
function footprint(image: TileImage, projection: Projection): Point[] {
  const { x: width, y: height } = image.box;
  const { left, bottom } = alignmentOf(image, projection);
  if (!projection.isometric) {
    const corner = { x: left + image.offset.x, y: bottom - height + image.offset.y };
    return box(width, height).map(({ x, y }) =>
      projection.imageToScreen({ x: corner.x + x, y: corner.y + y }),
    );
  }
  // An isometric image stands upright, so all but its foot hides the tiles behind it.
  // A small drawing offset is there to set that foot on its tile, so only whole tiles of it count.
  const move = projection.tilesToScreen(projection.nearestMoves(image.offset)[0]);
  return [{ x: move.x + left + width / 2, y: move.y + bottom - Math.min(height, projection.tileHeight) / 2 }];
}
