import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { InputError } from '../../../grid/checks.js';
import { childrenOf } from '../../xml.js';
import { parseNumber } from '../nodata.js';
import type { Transform } from '../types.js';

/** What an `.aux.xml` says of a raster and one band. As in GDAL, it overrides the file itself. */
export interface Overrides {
  crs?: string;
  transform?: Transform;
  nodata?: number;
  scale?: number;
  offset?: number;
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
  return { crs: textOf(root, 'SRS') || undefined, transform, nodata, scale, offset };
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
