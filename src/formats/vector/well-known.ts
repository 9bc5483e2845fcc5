// Geometries in OGC's well-known text and well-known binary, which OpenLayers parses.
import WKB from 'ol/format/WKB.js';
import WKT from 'ol/format/WKT.js';
import type Geometry from 'ol/geom/Geometry.js';
import type GeometryCollection from 'ol/geom/GeometryCollection.js';
import type SimpleGeometry from 'ol/geom/SimpleGeometry.js';
import { planar, type VectorGeometry } from './features.js';

/** The geometry that WKT spells, or null if it is empty. Throws the parser's own errors. */
export function geometryOfWkt(text: string): VectorGeometry | null {
  return plain(new WKT().readGeometry(text));
}

/** The geometry that WKB holds, or null if it is empty. Throws the parser's own errors. */
export function geometryOfWkb(bytes: Uint8Array): VectorGeometry | null {
  return plain(new WKB().readGeometry(bytes));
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
  return planar(type, simple.getCoordinates() ?? []);
}
