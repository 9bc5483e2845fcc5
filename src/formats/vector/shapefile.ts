import { parseShp } from 'shpjs';
import { InputError } from '../../base/checks.js';
import { checkOptions } from '../../base/options.js';
import { count } from '../lines.js';
import { bytesOf, parsing, viewOf } from './checks.js';
import { readDbf } from './dbf.js';
import { layerOf, type VectorFeature, type VectorGeometry, type VectorLayer } from './features.js';
import { type Ring, reassignHoles } from './holes.js';

/** The files that lie beside a `.shp`. */
export interface ShapefileOptions {
  /** The attributes. Without it the features have none. */
  dbf?: Uint8Array | ArrayBuffer | undefined;
  /** The text that names the coordinate system. */
  prj?: string | undefined;
  /** The text that names the encoding of the attributes. */
  cpg?: string | undefined;
}

const HEADER = 100;
const FILE_CODE = 9994;
const TYPE_AT = 32;
const MULTIPATCH = 31;

/**
 * The features of a shapefile, without heights, measures or deleted records. A null shape has a null geometry.
 *
 * @example
 * readShapefile(readFileSync('sites.shp'), { dbf: readFileSync('sites.dbf') });
 */
export function readShapefile(shp: Uint8Array | ArrayBuffer, options: ShapefileOptions = {}): VectorLayer {
  checkOptions('readShapefile', options, ['dbf', 'prj', 'cpg']);
  const { dbf, prj, cpg } = options;
  const shapes = readShapes(bytesOf(shp, 'the .shp'));
  const records = dbf === undefined ? shapes.map(() => ({})) : readDbf(bytesOf(dbf, 'the .dbf'), cpg);
  if (records.length !== shapes.length) {
    throw new InputError(
      `the .shp has ${count(shapes.length, 'shape')} but the .dbf has ${count(records.length, 'record')}; ` +
        'if other programs read them, rewrite them with ogr2ogr',
    );
  }
  const features = records.flatMap((properties, index): VectorFeature[] =>
    properties === null ? [] : [{ type: 'Feature', properties, geometry: shapes[index] }],
  );
  return layerOf(features, prj);
}

function readShapes(shp: Uint8Array): (VectorGeometry | null)[] {
  const view = viewOf(shp);
  if (shp.length < HEADER || view.getInt32(0) !== FILE_CODE) throw new InputError('this is not a shapefile');
  const type = view.getInt32(TYPE_AT, true);
  // The parser would take these for points.
  if (type === MULTIPATCH) {
    throw new InputError('we do not read multipatches: convert them with ogr2ogr -nlt MULTIPOLYGON');
  }
  // Lengths are in words of two bytes.
  const length = 2 * view.getUint32(24);
  if (length > shp.length) throw new InputError('the .shp is damaged: it is cut short');
  const stated = new Uint8Array(shp.subarray(0, length));
  return parsing('the .shp', () => {
    // The tens of a type say that heights or measures follow the positions. The parser looks for some in the
    // wrong place, so it is told that there are none.
    viewOf(stated).setInt32(TYPE_AT, type % 10, true);
    const shapes = parseShp(stated);
    checkWhole(viewOf(stated), shapes);
    return shapes.map((shape) => {
      if (shape === null) return null;
      const { type, coordinates } = shape;
      if (type === 'Point' && coordinates.every(Number.isNaN)) return null;
      return {
        type,
        coordinates: type === 'MultiPolygon' ? reassignHoles(coordinates as Ring[][]) : coordinates,
      };
    });
  });
}

/** The parser stops at a record that is too long, and drops a ring that it cannot place, both in silence. */
function checkWhole(shp: DataView, shapes: ReturnType<typeof parseShp>): void {
  let at = HEADER;
  let previous = 0;
  for (const [index, shape] of shapes.entries()) {
    // An edit that makes a shape longer puts it at the end, under its old number, and leaves the old one.
    const number = shp.getInt32(at);
    if (number > 0 && number <= previous) {
      throw new InputError(`shape ${number} was edited in place: rewrite the file with ogr2ogr`);
    }
    previous = number;
    if (shape?.type.endsWith('Polygon')) {
      const positions = (shape.coordinates as unknown[]).flat(shape.type === 'Polygon' ? 1 : 2);
      if (positions.length !== shp.getInt32(at + 48, true)) {
        throw new InputError(
          `shape ${index + 1} has a hole that lies in no outline: rewrite the file with ogr2ogr -makevalid`,
        );
      }
    }
    at += 8 + 2 * shp.getInt32(at + 4);
  }
  if (at !== shp.byteLength) throw new Error(`shape ${shapes.length + 1} is cut short`);
}
