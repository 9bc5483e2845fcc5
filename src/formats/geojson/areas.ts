import { bridge } from '../../geo/bridge.js';
import { isWgs84 } from '../../geo/crs/systems.js';
import { centreOf, cornersOf } from '../../geo/frame.js';
import { outlinesOf } from '../../geo/outlines.js';
import type { Crs, Frame, Position } from '../../geo/types.js';
import type { Point } from '../../grid/types.js';
import { writeFeatures } from './write.js';

/** Areas that do not overlap: each cell has the number of its own from 1, or 0. And a row of attributes for each. */
export interface Areas {
  labelAt(cell: Point): number;
  properties: readonly object[];
}

/**
 * A MultiPolygon along the sides of the cells for each area that has any. The coordinates are in `wanted`, unless
 * the 180th meridian runs askew through the raster: then they stay in the raster's system.
 */
export function writeAreas(frame: Frame, layers: readonly Areas[], wanted: Crs | null): string {
  const { width, height, transform } = frame;
  const [west, across] = transform;
  const inDegrees = frame.crs?.kind === 'degrees';
  const longitudes = cornersOf(frame).map((corner) => bridge(frame, wanted, 'places')(corner)[0]);
  const torn = isWgs84(wanted) && !inDegrees && !(Math.max(...longitudes) - Math.min(...longitudes) <= 180);
  const crs = torn ? frame.crs : wanted;
  const convert = bridge(frame, crs, 'places');
  const cut = inDegrees && isWgs84(crs);
  const seam = cut ? Math.round((180 - west - 360 * Math.floor((180 - west) / 360)) / across) : 0;

  const polygonOf = (rings: Point[][]): Position[][] => {
    const placed = rings.map((ring) =>
      ring.map(({ x, y }) => convert(centreOf(frame, { x: x - 0.5, y: y - 0.5 }))),
    );
    const middle = placed[0].reduce((sum, [x]) => sum + x, 0) / placed[0].length;
    const turn = cut ? 360 * Math.round(middle / 360) : 0;
    // RFC 7946 has outlines run anticlockwise.
    const clockwise = signedArea(placed[0]) < 0;
    return placed.map((ring) => (clockwise ? ring.reverse() : ring).map(([x, y]): Position => [x - turn, y]));
  };
  const features = layers.flatMap(({ labelAt, properties }) => {
    const labels = new Int32Array(width * height);
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) labels[y * width + x] = labelAt({ x, y });
    const areas = properties.map((row) => ({
      properties: row,
      geometry: { type: 'MultiPolygon', coordinates: [] as Position[][][] },
    }));
    for (const { label, rings } of outlinesOf(labels, width, seam)) {
      areas[label - 1].geometry.coordinates.push(
        polygonOf(crs === frame.crs ? rings : rings.map(byEveryCorner)),
      );
    }
    return areas.filter(({ geometry }) => geometry.coordinates.length > 0);
  });
  return [...writeFeatures([features], (feature) => feature, crs)].join('');
}

/** A straight side bends in another system, so neighbours there fit only if they share every corner. */
function byEveryCorner(ring: Point[]): Point[] {
  const corners = [ring[0]];
  for (const end of ring) {
    for (let { x, y } = corners[corners.length - 1]; x !== end.x || y !== end.y; corners.push({ x, y })) {
      x += Math.sign(end.x - x);
      y += Math.sign(end.y - y);
    }
  }
  return corners;
}

/** Twice the area, and below 0 for a ring that runs clockwise. */
function signedArea(ring: Position[]): number {
  return ring
    .slice(1)
    .reduce((sum, [x, y], rank) => sum + (ring[rank][0] - x) * (ring[rank][1] + y - 2 * ring[0][1]), 0);
}
