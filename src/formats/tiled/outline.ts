import type { Point } from '../../grid/types.js';
import type { Fields } from './fields.js';
import type { Projection } from './projection.js';

/** The sides of the polygon that stands for a quarter of an ellipse. */
const ARC_SIDES = 32;

/** An object's shape in tile coordinates: a point, a line through points, or a closed polygon. */
export interface Outline {
  points: Point[];
  closed: boolean;
}

/** Where an object lies. A tile object comes with its `tileset`; `offset` is that of its layer. */
export function outlineOf(
  object: Fields,
  tileset: Fields | undefined,
  offset: Point,
  projection: Projection,
): Outline {
  const anchor = projection.pixelsToScreen({ x: object.number('x', 0), y: object.number('y', 0) });
  const angle = (object.number('rotation', 0) * Math.PI) / 180;
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  const aroundAnchor = tileset
    ? footprint(object, tileset, projection)
    : shapeOf(object).map((point) => projection.pixelsToScreen(point));
  const points = aroundAnchor.map(({ x, y }) =>
    projection.screenToTiles({
      x: offset.x + anchor.x + x * cosine - y * sine,
      y: offset.y + anchor.y + x * sine + y * cosine,
    }),
  );
  if (!points.every(({ x, y }) => Number.isFinite(x + y))) throw object.error('it lies too far from the map');
  return { points, closed: !object.has('polyline') };
}

/** The ground that a tile object stands on, on the screen and from its anchor. */
function footprint(object: Fields, tileset: Fields, projection: Projection): Point[] {
  const width = object.number('width', 0) || tileset.number('tilewidth', projection.tileWidth);
  const height = object.number('height', 0) || tileset.number('tileheight', projection.tileHeight);
  let alignment = tileset.text('objectalignment');
  if (alignment === '' || alignment === 'unspecified')
    alignment = projection.isometric ? 'bottom' : 'bottomleft';
  const left = alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? -width : -width / 2;
  const top = alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? -height : -height / 2;
  // An isometric image stands upright, so all but its foot hides the tiles behind it.
  if (projection.isometric) {
    return [{ x: left + width / 2, y: top + height - Math.min(height, projection.tileHeight) / 2 }];
  }
  return box(width, height).map(({ x, y }) => projection.pixelsToScreen({ x: left + x, y: top + y }));
}

/** Any other object's shape, in pixels from its anchor. */
function shapeOf(object: Fields): Point[] {
  const corners = [...object.list('polygon'), ...object.list('polyline')];
  if (corners.length > 0) return corners.map((corner) => ({ x: corner.number('x'), y: corner.number('y') }));
  const width = object.number('width', 0);
  const height = object.number('height', 0);
  if (object.flag('point') || (width === 0 && height === 0)) return [{ x: 0, y: 0 }];
  if (object.flag('ellipse')) return roundedBox(width, height, { x: width / 2, y: height / 2 });
  const radius = Math.min(width, height) / 2;
  return object.flag('capsule') ? roundedBox(width, height, { x: radius, y: radius }) : box(width, height);
}

function box(width: number, height: number): Point[] {
  return [
    { x: width, y: height },
    { x: 0, y: height },
    { x: 0, y: 0 },
    { x: width, y: 0 },
  ];
}

function roundedBox(width: number, height: number, radius: Point): Point[] {
  return box(width - 2 * radius.x, height - 2 * radius.y).flatMap(({ x, y }, quarter) =>
    Array.from({ length: ARC_SIDES + 1 }, (_, side) => {
      const angle = ((quarter + side / ARC_SIDES) * Math.PI) / 2;
      return { x: x + radius.x * (1 + Math.cos(angle)), y: y + radius.y * (1 + Math.sin(angle)) };
    }),
  );
}
