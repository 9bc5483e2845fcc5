import { InputError, show } from '../../base/checks.js';
import type { Figure, Position } from '../../geo/types.js';

type Json = Record<string, unknown>;

export function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** RFC 7946 advises against nesting collections at all. */
const DEEPEST = 64;

/** The figures of a GeoJSON geometry that lies within `depth` collections. Errors call it `name`. */
export function figuresOf(geometry: unknown, name: string, depth = 0): Figure[] {
  if (depth > DEEPEST) throw new InputError(`${name} has GeometryCollections nested over ${DEEPEST} deep`);
  if (!isObject(geometry)) throw new InputError(`${name} has no geometry`);
  const list = <T>(value: unknown, read: (item: unknown) => T): T[] => {
    if (Array.isArray(value)) return value.map(read);
    throw new InputError(`${name}: expected an array in its ${geometry.type}, got ${show(value)}`);
  };
  const position = (value: unknown): Position => {
    const [x, y] = list(value, (item) => item);
    if (Number.isFinite(x) && Number.isFinite(y)) return [x, y] as Position;
    throw new InputError(`${name}: a position must be two numbers, got ${show(x)} and ${show(y)}`);
  };
  // An empty point has no numbers, or has nulls where its writer had NaN.
  const isEmpty = (value: unknown): boolean => Array.isArray(value) && value.every((item) => item === null);
  const point = (value: unknown): Figure => ({
    filled: false,
    lines: [isEmpty(value) ? [] : [position(value)]],
  });
  const line = (value: unknown): Figure => ({ filled: false, lines: [list(value, position)] });
  const polygon = (value: unknown): Figure => ({
    filled: true,
    lines: list(value, (ring) => list(ring, position)),
  });
  const readers = new Map<unknown, (value: unknown) => Figure[]>([
    ['Point', (value) => [point(value)]],
    ['MultiPoint', (value) => list(value, point)],
    ['LineString', (value) => [line(value)]],
    ['MultiLineString', (value) => list(value, line)],
    ['Polygon', (value) => [polygon(value)]],
    ['MultiPolygon', (value) => list(value, polygon)],
    [
      'GeometryCollection',
      () => list(geometry.geometries, (part) => figuresOf(part, name, depth + 1)).flat(),
    ],
  ]);
  const read = readers.get(geometry.type);
  if (read === undefined) throw new InputError(`${name}: ${show(geometry.type)} is not a GeoJSON type`);
  if (geometry.coordinates === null) return [];
  return read(geometry.coordinates).filter(({ lines }) => lines[0]?.length > 0);
}
