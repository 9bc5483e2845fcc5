import { bridge } from '../../geo/bridge.js';
import { isWgs84 } from '../../geo/crs/systems.js';
import { centreOf, cornersOf } from '../../geo/frame.js';
import { type Outline, Tracer } from '../../geo/outlines.js';
import type { Crs, Frame, Position } from '../../geo/types.js';
import type { Point } from '../../grid/types.js';
import { COLLECTION_END, collectionStart } from './write.js';

/** Takes the cells of row `y`, from `left` to before `right`, that are in one area of one layer. */
export type VisitAreaRun = (layer: number, y: number, left: number, right: number, area: number) => void;

/** Layers of areas. Those of one layer do not overlap. */
export interface Areas {
  /** For each layer, a row of attributes for each of its areas. */
  layers: readonly (readonly object[])[];
  /** The runs of each layer come row by row, and from left to right. */
  forEachRun(visit: VisitAreaRun): void;
}

/** About how many characters a piece of the text has, and how many positions are turned into text at once. */
const PIECE = 2 ** 20;
const POSITIONS = 2 ** 14;

/**
 * A MultiPolygon along the sides of the cells for each area that has any. The coordinates are in `wanted`, unless
 * the 180th meridian runs askew through the raster: then they stay in the raster's system. The text comes in pieces,
 * since it may outgrow any string.
 */
export function writeAreas(frame: Frame, areas: Areas, wanted: Crs | null): Generator<string> {
  const [west, across] = frame.transform;
  const inDegrees = frame.crs?.kind === 'degrees';
  const longitudes = cornersOf(frame).map((corner) => bridge(frame, wanted, 'places')(corner)[0]);
  const torn = isWgs84(wanted) && !inDegrees && !(Math.max(...longitudes) - Math.min(...longitudes) <= 180);
  const crs = torn ? frame.crs : wanted;
  const convert = bridge(frame, crs, 'places');
  const cut = inDegrees && isWgs84(crs);
  const seam = cut ? Math.round((180 - west - 360 * Math.floor((180 - west) / 360)) / across) : 0;

  function* polygonOf({ rings }: Outline): Generator<Position[]> {
    let outer: { turn: number; clockwise: boolean } | undefined;
    for (const ring of rings) {
      const corners = crs === frame.crs ? ring : byEveryCorner(ring);
      const placed = corners.map(({ x, y }) => convert(centreOf(frame, { x: x - 0.5, y: y - 0.5 })));
      outer ??= {
        turn: cut ? 360 * Math.round(placed.reduce((sum, [x]) => sum + x, 0) / placed.length / 360) : 0,
        clockwise: signedArea(placed) < 0,
      };
      const { turn, clockwise } = outer;
      // RFC 7946 has outlines run anticlockwise.
      if (clockwise) placed.reverse();
      yield turn === 0 ? placed : placed.map(([x, y]) => [x - turn, y]);
    }
  }
  const tracers = areas.layers.map(() => new Tracer(seam));
  areas.forEachRun((layer, y, left, right, area) => tracers[layer].add(y, left, right, area));
  return inPieces(collectionOf(areas, tracers, polygonOf, crs));
}

function* collectionOf(
  { layers }: Areas,
  tracers: readonly Tracer[],
  polygonOf: (outline: Outline) => Iterable<Position[]>,
  crs: Crs | null,
): Generator<string> {
  const FEATURE_END = ']}}';
  yield collectionStart(crs);
  let hasFeature = false;
  for (const [layer, tracer] of tracers.entries()) {
    let area = -1;
    for (const outline of tracer.outlines()) {
      if (outline.label === area) yield ',';
      else {
        area = outline.label;
        if (hasFeature) yield `${FEATURE_END},`;
        hasFeature = true;
        const properties = JSON.stringify(layers[layer][area]);
        yield `{"type":"Feature","properties":${properties},"geometry":{"type":"MultiPolygon","coordinates":[`;
      }
      yield* polygonText(polygonOf(outline));
    }
  }
  yield (hasFeature ? FEATURE_END : '') + COLLECTION_END;
}

function* polygonText(rings: Iterable<Position[]>): Generator<string> {
  let before = '[[';
  for (const ring of rings) {
    for (let first = 0; first < ring.length; first += POSITIONS) {
      yield before + JSON.stringify(ring.slice(first, first + POSITIONS)).slice(1, -1);
      before = ',';
    }
    before = '],[';
  }
  yield ']]';
}

/** Joins short texts, since each piece takes a write of its own. */
function* inPieces(texts: Iterable<string>): Generator<string> {
  let piece = '';
  for (const text of texts) {
    piece += text;
    if (piece.length < PIECE) continue;
    yield piece;
    piece = '';
  }
  yield piece;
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
