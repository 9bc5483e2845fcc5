import type { Point } from '../../grid/types.js';
import type { Fields } from './fields.js';

/** An object's shape in tile coordinates: a point, a line through points, or a closed polygon. */
export interface Outline {
  points: Point[];
  closed: boolean;
}

/** The sides of the polygon that stands for a quarter of an ellipse. */
const ARC_SIDES = 32;

/** `point` turned clockwise about 0,0. */
export function turned({ x, y }: Point, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  return { x: x * cosine - y * sine, y: x * sine + y * cosine };
}

/** The shape of an object that is not a tile, in pixels from its anchor. */
export function shapeOf(object: Fields): Point[] {
  const corners = [...object.list('polygon'), ...object.list('polyline')];
  if (corners.length > 0) return corners.map((corner) => ({ x: corner.number('x'), y: corner.number('y') }));
  const width = object.number('width', 0);
  const height = object.number('height', 0);
  if (object.flag('point') || (width === 0 && height === 0)) return [{ x: 0, y: 0 }];
  if (object.flag('ellipse')) return roundedBox(width, height, { x: width / 2, y: height / 2 });
  const radius = Math.min(width, height) / 2;
  return object.flag('capsule') ? roundedBox(width, height, { x: radius, y: radius }) : box(width, height);
}

export function box(width: number, height: number): Point[] {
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
