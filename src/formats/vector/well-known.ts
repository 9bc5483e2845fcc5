// Geometries in OGC's well-known text and well-known binary, which OpenLayers parses.
import WKB from 'ol/format/WKB.js';
import WKT from 'ol/format/WKT.js';
import type Geometry from 'ol/geom/Geometry.js';
import type GeometryCollection from 'ol/geom/GeometryCollection.js';
import type SimpleGeometry from 'ol/geom/SimpleGeometry.js';
import { viewOf } from './checks.js';
import type { Coordinates, VectorGeometry } from './features.js';

/** What is wrong with a geometry of arcs, to follow its name. */
export const CURVED = 'is of a curved type: convert the file with ogr2ogr -nlt CONVERT_TO_LINEAR';

/** The types from CircularString to MultiSurface. */
const CURVES_IN_WKB = [8, 9, 10, 11, 12];
const CURVES_IN_WKT = /circularstring|curve|multisurface/i;

/** PostGIS writes WKB in hexadecimal, and sets this bit of its type where an SRID follows. */
const HEXADECIMAL = /^(?:\\x)?(0[01][\da-f]{16,})$/i;
const HAS_SRID = 0x20000000;

/** A geometry as a cell of a table gives it. */
export interface SpelledGeometry {
  geometry: VectorGeometry | null | 'curved';
  /** PostGIS's number for its system, or 0 for none. */
  srid: number;
}

/** Reads WKT in any dialect, or WKB in hexadecimal. Throws the parser's own errors. */
export function geometryOfText(text: string): SpelledGeometry {
  const digits = HEXADECIMAL.exec(text)?.[1];
  if (digits !== undefined) {
    const wkb = Uint8Array.from(digits.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
    const srid = wordAt(wkb, 1) & HAS_SRID ? wordAt(wkb, 5) : 0;
    return { geometry: isCurvedWkb(wkb) ? 'curved' : geometryOfWkb(wkb), srid };
  }
  const [prefix, srid] = /^srid=(\d+)\s*;/i.exec(text) ?? ['', 0];
  const wkt = text.slice(prefix.length);
  const geometry = CURVES_IN_WKT.test(wkt) ? 'curved' : plain(new WKT().readGeometry(inTwoDimensions(wkt)));
  return { geometry, srid: Number(srid) };
}

/**
 * WKT without heights and measures, which is where dialects differ: `POINT Z (1 2 3)` in the standard,
 * `PointZ (1 2 3)` in QGIS, and `POINT(1 2 3)` in PostGIS. The parser knows only the first.
 */
function inTwoDimensions(wkt: string): string {
  let depth = 0;
  let ended = false;
  let dimensions: number | undefined;
  return wkt.replace(/[()]|[^(),]+/g, (token) => {
    // The parser stops at the end of a geometry, and would drop a second.
    if (ended) throw new Error('text follows the geometry');
    if (token === '(' || token === ')') {
      depth += token === '(' ? 1 : -1;
      ended = depth === 0;
      return token;
    }
    const words = token.trim().split(/\s+/);
    if (words[0] === '') return '';
    if (/^[a-z]/i.test(words[0])) {
      dimensions = undefined;
      return words.join(' ').replace(/^([a-z]+?) ?(zm|z|m)\b/i, '$1');
    }
    // Positions of unlike lengths mean that a comma is missing.
    dimensions ??= words.length;
    if (words.length !== dimensions || dimensions > 4) throw new Error('a position has too many numbers');
    return words.slice(0, 2).join(' ');
  });
}

export function isCurvedWkb(wkb: Uint8Array): boolean {
  // The high bits in PostGIS, and the thousands in the standard, say whether there are heights and measures.
  return CURVES_IN_WKB.includes((wordAt(wkb, 1) & 0xffff) % 1000);
}

/** The first byte of WKB gives the order of the others. */
function wordAt(wkb: Uint8Array, offset: number): number {
  return viewOf(wkb).getUint32(offset, wkb[0] === 1);
}

let wkbReader: WKB | undefined;

/** The geometry that WKB holds, or null if it is empty. Throws the parser's own errors. */
export function geometryOfWkb(bytes: Uint8Array): VectorGeometry | null {
  wkbReader ??= new WKB();
  return plain(wkbReader.readGeometry(bytes));
}

function plain(geometry: Geometry | null): VectorGeometry | null {
  if (geometry === null) return null;
  const type = geometry.getType();
  if (type === 'GeometryCollection') {
    const parts = (geometry as GeometryCollection).getGeometriesArray().map(plain);
    const geometries = parts.filter((part) => part !== null);
    return geometries.length === 0 ? null : { type, geometries };
  }
  const simple = geometry as SimpleGeometry;
  // An empty point is written with NaN for its coordinates.
  if (simple.getFlatCoordinates().every(Number.isNaN)) return null;
  const coordinates = simple.getCoordinates() ?? [];
  return simple.getStride() === 2 ? { type, coordinates } : planar(type, coordinates);
}

/** A geometry without its heights and measures. */
function planar(type: string, coordinates: Coordinates): VectorGeometry {
  const flatten = (part: Coordinates): Coordinates =>
    typeof part[0] === 'number' ? part.slice(0, 2) : (part as Coordinates[]).map(flatten);
  return { type, coordinates: flatten(coordinates) };
}
