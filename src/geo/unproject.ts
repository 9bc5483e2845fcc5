// Figures in longitude and latitude, with edges that are straight in those. The longitudes run on past 180.
import { InputError } from '../base/checks.js';
import { type Box, boxOf, clip } from './clip.js';
import { type Conversion, METRES_PER_DEGREE, metresPerUnitOf } from './crs/projection.js';
import { type Course, densify, distance, isKnown } from './densify.js';
import type { Crs, Figure, Position } from './types.js';

/** Takes figures out of a projected system. What is beyond `extent` is left out. `tolerance` is in degrees. */
export function unprojector(
  crs: Crs,
  projector: Conversion,
  extent: Box | null,
  tolerance: number,
): (figure: Figure) => Figure {
  const degreesPerUnit = metresPerUnitOf(crs) / METRES_PER_DEGREE;
  const course: Course = {
    convert: projector.inverse,
    longitudes: true,
    degreesOf: (given, converted) => Math.max(given * degreesPerUnit, converted),
    toleranceAt: () => tolerance,
  };
  const follow = (line: Position[]): Position[] => {
    const converted = densify(line, course);
    if (converted !== null) return converted;
    throw new InputError(`it runs off the globe in ${crs.name}`);
  };
  // A ring round a pole ends a whole turn from its start, and is closed along that pole.
  const followRing = (ring: Position[]): Position[] => {
    const converted = follow([...ring, ring[0]]);
    const [[start], [end]] = [converted[0], converted[converted.length - 1]];
    if (Math.abs(end - start) < 180) return converted;
    const pole = nearestPole(projector, boxOf([ring]));
    return [...converted, [end, pole], [start, pole]];
  };
  return (figure) => {
    const { filled, lines } = extent === null ? figure : clip(figure, extent);
    return { filled, lines: lines.map(filled ? followRing : follow) };
  };
}

function nearestPole(projector: Conversion, { west, south, east, north }: Box): number {
  const [toSouth, toNorth] = [-90, 90].map((latitude) => {
    const pole = projector.forward([0, latitude]);
    return isKnown(pole) ? distance(pole, [(west + east) / 2, (south + north) / 2]) : Infinity;
  });
  return toSouth < toNorth ? -90 : 90;
}

/** In degrees: an edge between longitudes that are this near across the 180th meridian may have been meant to cross it. */
const NEAR = 10;

/** Nearer than this, its ends are the two sides of a map of the world. */
const SAME = 1e-3;

/** Throws for an edge in degrees that could go either way round the globe, if it is in the latitudes of `box`. */
export function checkEdges({ lines }: Figure, box: Box): void {
  for (const line of lines) {
    for (let end = 1; end < line.length; end++) {
      const [[x0, y0], [x1, y1]] = [line[end - 1], line[end]];
      const shortWay = 360 - Math.abs(x1 - x0);
      if (shortWay < SAME || shortWay > NEAR) continue;
      if (Math.max(y0, y1) < box.south || Math.min(y0, y1) > box.north) continue;
      throw new InputError(
        `its edge from longitude ${x0} to ${x1} could go either way round the globe: for the short way, cut it ` +
          'with ogr2ogr -wrapdateline; for the long way, add vertices with ogr2ogr -segmentize 90',
      );
    }
  }
}
