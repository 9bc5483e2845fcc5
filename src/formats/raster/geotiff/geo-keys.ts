import type { GeoTIFFImage } from 'geotiff';
import { metresIn, metresPerHeightOf } from '../../../geo/crs/database.js';
import { parseCrs } from '../../../geo/crs/parse.js';
import { crsOfCode, crsOfTerms, notDegrees } from '../../../geo/crs/systems.js';
import { termsOf } from '../../../geo/crs/terms.js';
import { wktOf } from '../../../geo/crs/write-wkt.js';
import type { Crs, GeoKeyTags } from '../../../geo/types.js';
import { type GeoKeys, isCode, metresPerUnitOf, USER_DEFINED, userDefinedCrs } from './user-defined.js';

const MODEL_TYPE = 1024;
const RASTER_TYPE = 1025;
const GEOGRAPHIC_TYPE = 2048;
const PROJECTED_TYPE = 3072;
const PROJECTED_CITATION = 3073;
/** The keys from this one on are about heights. */
const VERTICAL_TYPE = 4096;
const GEO_TEXT_TAG = 34737;

const PROJECTED = 1;
const GEOGRAPHIC = 2;
const PIXEL_IS_AREA = 1;
const DEGREES = [9102, 9122];

/** How ArcGIS and GDAL keep WKT in a citation, for a system that the keys cannot express. */
const ESRI_PREFIX = 'ESRI PE String = ';

/** The coordinate system in an image's geo keys, if they name one. */
export function readGeoKeys(image: GeoTIFFImage): Crs | null {
  const crs = crsOfKeys((image.getGeoKeys() ?? {}) as GeoKeys);
  if (crs === null) return null;
  const tags = image.fileDirectory;
  const geoKeys = {
    directory: Array.from(tags.getValue('GeoKeyDirectory') ?? []),
    doubles: Array.from(tags.getValue('GeoDoubleParams') ?? []),
    text: (tags.getValue('GeoAsciiParams') ?? '').replace(/\0$/, ''),
  };
  return { ...crs, geoKeys };
}

/** The unit of height in an image's geo keys, such as `0.3048 m`, if they name one. */
export function verticalUnitOf(image: GeoTIFFImage): string | undefined {
  const keys = (image.getGeoKeys() ?? {}) as GeoKeys;
  const metres = metresIn(keys.VerticalUnitsGeoKey) ?? metresPerHeightOf(keys.VerticalCSTypeGeoKey);
  return metres === undefined ? undefined : `${metres} m`;
}

function crsOfKeys(keys: GeoKeys): Crs | null {
  const {
    GTModelTypeGeoKey: model,
    ProjectedCSTypeGeoKey: projected,
    GeographicTypeGeoKey: geographic,
  } = keys;
  if (model !== GEOGRAPHIC && isCode(projected)) return inUnits(crsOfCode(projected), keys);
  const citation = keys.PCSCitationGeoKey ?? keys.GTCitationGeoKey ?? '';
  const wkt = citation.split(ESRI_PREFIX)[1];
  if (wkt !== undefined) return parseCrs(wkt.replace(/\|$/, ''), 'the ESRI PE String');
  const name = citation.split('|')[0] || 'a user-defined system';
  const inDegrees = DEGREES.includes(keys.GeogAngularUnitsGeoKey ?? DEGREES[0]);
  // A projected file has a geographic key too, and may have no other.
  if (model === PROJECTED || (model !== GEOGRAPHIC && projected !== undefined)) {
    // Writers disagree on whether another angular unit applies to the projection's parameters.
    return { ...(inDegrees && userDefinedCrs(keys, 'projected')), name, kind: 'projected' };
  }
  if (model !== GEOGRAPHIC && geographic === undefined) return null;
  const crs = isCode(geographic) ? crsOfCode(geographic) : { ...userDefinedCrs(keys, 'degrees'), name };
  if (!inDegrees) throw notDegrees(crs.name);
  return { ...crs, kind: 'degrees' };
}

/** A file may use a coded system with other units than the code's own. */
function inUnits(crs: Crs, keys: GeoKeys): Crs {
  const metres = metresPerUnitOf(keys);
  if (!metres || crs.definition === undefined) return crs;
  const terms = termsOf(crs.definition);
  if (Math.abs(Number(terms.to_meter ?? 1) - metres) < 1e-9) return crs;
  return {
    ...crsOfTerms({ ...terms, to_meter: metres }),
    datum: crs.datum,
    metresPerHeight: crs.metresPerHeight,
  };
}

/** Geo keys for an output, whose georeferencing always gives the cells' corners. */
export function writeGeoKeys(crs: Crs | null): GeoKeyTags | null {
  if (crs === null || (crs.kind === 'plane' && crs.geoKeys === undefined)) return null;
  if (crs.geoKeys !== undefined) {
    const [version, revision, minor, , ...numbers] = crs.geoKeys.directory;
    // With the heights' keys, GDAL would say that costs are in metres or feet.
    const keys = Array.from({ length: numbers.length >> 2 }, (_, rank) =>
      numbers.slice(4 * rank, 4 * rank + 4),
    )
      .filter(([key]) => key < VERTICAL_TYPE)
      .map((entry) => (entry[0] === RASTER_TYPE ? [RASTER_TYPE, 0, 1, PIXEL_IS_AREA] : entry));
    return { ...crs.geoKeys, directory: [version, revision, minor, keys.length, ...keys.flat()] };
  }
  if (isCode(crs.epsg)) {
    const [model, key] = crs.kind === 'degrees' ? [GEOGRAPHIC, GEOGRAPHIC_TYPE] : [PROJECTED, PROJECTED_TYPE];
    return keysOf(model, [key, 0, 1, crs.epsg], '');
  }
  const wkt = wktOf(crs);
  if (wkt === null) return null;
  const text = `${ESRI_PREFIX}${wkt.replace(/[^ -{]/g, ' ')}|`;
  return keysOf(USER_DEFINED, [PROJECTED_CITATION, GEO_TEXT_TAG, text.length, 0], text);
}

/** A directory is a header and then its keys, each as number, holding tag, count and value. */
function keysOf(model: number, key: number[], text: string): GeoKeyTags {
  const directory = [1, 1, 0, 3, MODEL_TYPE, 0, 1, model, RASTER_TYPE, 0, 1, PIXEL_IS_AREA, ...key];
  return { directory, doubles: [], text };
}
