import type { Crs, Position } from '../types.js';
import { type Conversion, type Convert, ellipsoidOf, projectionOf, projectorOf } from './projection.js';
import { sameEllipsoid, shifterOf, shiftsOf } from './shift.js';
import { termsOf } from './terms.js';

/** Projections on which proj4 and some releases of GDAL are more than 15 m apart. */
const DISPUTED = ['eqc'];

const unmoved: Convert = (position) => position;

/** Converts positions between two systems. Null if we do not know how. */
export function converter(from: Crs, to: Crs): Convert | null {
  const same = (key: 'epsg' | 'prj'): boolean => from[key] !== undefined && from[key] === to[key];
  if (from === to || same('epsg') || same('prj')) return unmoved;
  const [source, target] = [from, to].map(projectorOf);
  if (source === null || target === null) {
    return from.definition !== undefined && from.name === to.name ? unmoved : null;
  }
  const reproject: Convert = (position) => target.forward(source.inverse(position));
  const datums = compareDatums(from, to);
  if (datums !== 'different' && movesNothing(reproject, from)) return unmoved;
  if (isDisputed(from) || isDisputed(to)) return null;
  if (datums === 'same') return reproject;
  const [out, back] = [from, to].map(shifterOf);
  return out && back && throughWgs84(source, out, back, target);
}

/** What keeps a system from being converted to any other, to end the sentence "the system ...". */
export function obstacleOf(crs: Crs): string | null {
  if (crs.definition === undefined) return 'is unknown to us';
  if (projectorOf(crs) === null || isDisputed(crs)) return 'has a projection that we cannot convert';
  return shiftsOf(crs).length === 0 ? 'has no known shift to WGS 84' : null;
}

function throughWgs84(source: Conversion, out: Conversion, back: Conversion, target: Conversion): Convert {
  return (position) => target.forward(back.inverse(out.forward(source.inverse(position))));
}

function isDisputed({ definition = '' }: Crs): boolean {
  return DISPUTED.includes(String(termsOf(definition).proj));
}

/** `'open'` is when just one says what its datum is, and the other has the same ellipsoid. */
function compareDatums(first: Crs, second: Crs): 'same' | 'different' | 'open' {
  if (first.datum !== undefined && second.datum !== undefined) {
    return first.datum === second.datum ? 'same' : 'different';
  }
  if (!sameEllipsoid(ellipsoidOf(first), ellipsoidOf(second))) return 'different';
  const [one, other] = [first, second].map(({ datum, definition = '' }) => {
    const { towgs84, nadgrids } = termsOf(definition);
    return datum ?? towgs84 ?? nadgrids;
  });
  if (one === other) return 'same';
  return one === undefined || other === undefined ? 'open' : 'different';
}

/** Whether a conversion leaves three positions near the system's origin within a centimetre. */
function movesNothing(convert: Convert, { kind, definition }: Crs): boolean {
  const { x0 = 0, y0 = 0, to_meter: unit = 1 } = projectionOf(definition) ?? {};
  const step = kind === 'degrees' ? 1 : 1e5 / unit;
  const probes = [1, 2, 3].map((count): Position => [x0 / unit + count * step, y0 / unit + step / count]);
  return probes.every((probe) => {
    const [x, y] = convert(probe);
    return Math.hypot(x - probe[0], y - probe[1]) < 1e-7 * step;
  });
}
