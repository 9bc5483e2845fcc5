import type { Crs, Position } from '../types.js';
import { type Conversion, type Convert, ellipsoidOf, projectionOf, projectorOf } from './projection.js';
import { sameEllipsoid, shifterOf, shiftsOf } from './shift.js';
import { termsOf } from './terms.js';

/** Projections on which proj4 and some releases of GDAL are more than 15 m apart. */
const DISPUTED = ['eqc'];

const unmoved: Convert = (position) => position;

/** The steps from one system to another. */
export interface Stages {
  /** Each is between longitude and latitude on its system's datum, and that system's coordinates. */
  source: Conversion;
  target: Conversion;
  /** From the source's datum to the target's. */
  shift: Convert;
}

/** Converts positions between two systems. Null if we do not know how. */
export function converter(from: Crs, to: Crs): Convert | null {
  const stages = stagesOf(from, to);
  if (stages === null) return null;
  if (stages === 'same') return unmoved;
  const { source, shift, target } = stages;
  return (position) => target.forward(shift(source.inverse(position)));
}

/** Null if we do not know them. A position that has no shift of datum borrows that of one of `lenders`. */
export function stagesOf(from: Crs, to: Crs, lenders: readonly Position[] = []): Stages | 'same' | null {
  const same = (key: 'epsg' | 'prj'): boolean => from[key] !== undefined && from[key] === to[key];
  if (from === to || same('epsg') || same('prj')) return 'same';
  const [source, target] = [from, to].map(projectorOf);
  if (source === null || target === null) {
    return from.definition !== undefined && from.name === to.name ? 'same' : null;
  }
  const reproject: Convert = (position) => target.forward(source.inverse(position));
  const datums = compareDatums(from, to);
  if (datums !== 'different' && movesNothing(reproject, from)) return 'same';
  if (isDisputed(from) || isDisputed(to)) return null;
  if (datums === 'same') return { source, target, shift: unmoved };
  const [out, back] = [from, to].map((crs) => shifterOf(crs, lenders));
  return out && back && { source, target, shift: (position) => back.inverse(out.forward(position)) };
}

/** What keeps a system from being converted to any other, to end the sentence "the system ...". */
export function obstacleOf(crs: Crs): string | null {
  if (crs.definition === undefined) return 'is unknown to us';
  if (projectorOf(crs) === null || isDisputed(crs)) return 'has a projection that we cannot convert';
  return shiftsOf(crs).length === 0 ? 'has no known shift to WGS 84' : null;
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
