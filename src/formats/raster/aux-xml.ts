import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { InputError } from '../../base/checks.js';
import type { Transform } from '../../geo/types.js';
import { childrenOf } from '../xml.js';
import { parseNumber } from './nodata.js';

/** What an `.aux.xml` says of a raster and one band. As in GDAL, it overrides the file itself. */
export interface Overrides {
  crs?: string;
  transform?: Transform;
  controlPoints?: boolean;
  nodata?: number;
  scale?: number;
  offset?: number;
  unit?: string;
}

/** Reads the file where GDAL, QGIS and ArcGIS keep what was set on a raster without rewriting it. */
export function parseAuxXml(text: string | undefined, band: number): Overrides {
  if (text === undefined || text.trim() === '') return {};
  const root = rootOf(text);
  const ofBand = childrenOf(root, 'PAMRasterBand').find(
    ({ attributes }) => Number(attributes.band) === band + 1,
  );
  const [nodata, scale, offset] = ['NoDataValue', 'Scale', 'Offset'].map((name) =>
    parseNumber(textOf(ofBand, name)),
  );
  const numbers = textOf(root, 'GeoTransform').split(',').map(Number);
  const transform = numbers.length === 6 ? (numbers as unknown as Transform) : undefined;
  // ArcGIS has its own element, at the top or in a domain of the metadata.
  const esri = [root, ...childrenOf(root, 'Metadata')].flatMap((parent) =>
    childrenOf(parent, 'GeodataXform'),
  )[0];
  const crs = textOf(root, 'SRS') || textOf(childrenOf(esri, 'SpatialReference')[0], 'WKT') || undefined;
  const controlPoints = childrenOf(root, 'GCPList').length + childrenOf(esri, 'SourceGCPs').length > 0;
  return {
    crs,
    transform,
    controlPoints,
    nodata,
    scale,
    offset,
    unit: textOf(ofBand, 'UnitType') || undefined,
  };
}

function rootOf(text: string): XmlElement | undefined {
  try {
    return parseXml(text).root ?? undefined;
  } catch (error) {
    throw new InputError(`the .aux.xml is not XML: ${(error as Error).message.split('\n')[0]}`);
  }
}

function textOf(parent: XmlElement | undefined, name: string): string {
  return childrenOf(parent, name)[0]?.text.trim() ?? '';
}
