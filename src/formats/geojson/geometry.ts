import { InputError, show } from '../../base/checks.js';
import type { Figure, Position } from '../../geo/types.js';

type Json = Record<string, unknown>;

export function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** RFC 7946 advises against nesting collections at all. */
const DEEPEST = 64;

const KINDS = new Map<unknown, { dimensions: number; isMulti: boolean }>(
  ['Point', 'LineString', 'Polygon'].flatMap((type, dimensions) => [
    [type, { dimensions, isMulti: false }],
    [`Multi${type}`, { dimensions, isMulti: true }],
  ]),
);

/** The figures of a GeoJSON geometry that lies within `depth` collections. Errors call it `name`. */
export function figuresOf(geometry: unknown, name: string, depth = 0): Figure[] {
  if (depth > DEEPEST) throw new InputError(`${name} has GeometryCollections nested over ${DEEPEST} deep`);
  if (!isObject(geometry)) throw new InputError(`${name} has no geometry`);
  const { type, coordinates } = geometry;
  if (type === 'GeometryCollection')
    return listIn(geometry.geometries, type, name).flatMap((part) => figuresOf(part, name, depth + 1));
  const kind = KINDS.get(type);
  if (kind === undefined) throw new InputError(`${name}: ${show(type)} is not a GeoJSON type`);
  if (coordinates === null) return [];
  const parts = kind.isMulti ? listIn(coordinates, type, name) : [coordinates];
  return parts
    .map((part) => ({ filled: kind.dimensions === 2, lines: linesIn(part, kind.dimensions, type, name) }))
    .filter(({ lines }) => lines[0]?.length > 0);
}

function linesIn(part: unknown, dimensions: number, type: unknown, name: string): Position[][] {
  // An empty point has no numbers, or has nulls where its writer had NaN.
  if (dimensions === 0 && Array.isArray(part) && part.every((item) => item === null)) return [];
  const lines = dimensions === 2 ? listIn(part, type, name) : [dimensions === 1 ? part : [part]];
  return lines.map((line) => listIn(line, type, name).map((position) => positionIn(position, type, name)));
}

function positionIn(value: unknown, type: unknown, name: string): Position {
  const [x, y] = listIn(value, type, name);
  if (Number.isFinite(x) && Number.isFinite(y)) return [x, y] as Position;
  throw new InputError(`${name}: a position must be two numbers, got ${show(x)} and ${show(y)}`);
}

function listIn(value: unknown, type: unknown, name: string): unknown[] {
  if (Array.isArray(value)) return value;
  throw new InputError(`${name}: expected an array in its ${type}, got ${show(value)}`);
}
