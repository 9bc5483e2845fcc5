import type { GeoTIFFImage } from 'geotiff';
import { InputError, show } from '../../../base/checks.js';
import type { Transform } from '../../../geo/types.js';
import { parseNumber } from '../nodata.js';

const PIXEL_IS_POINT = 2;

/** An image that is placed nowhere has its columns and rows for coordinates, as in GDAL. */
export const UNPLACED: Transform = [0, 1, 0, 0, 0, 1];

/** Where an image lies, by its own tags or else by its world file. Its `.aux.xml` may hold control points. */
export function readTransform(
  image: GeoTIFFImage,
  worldFile: string | undefined,
  controlPoints = false,
): Transform {
  const tags = image.fileDirectory;
  const [scale, tie] = [tags.getValue('ModelPixelScale'), tags.getValue('ModelTiepoint')];
  const matrix = tags.getValue('ModelTransformation');
  const placed = (transform: Transform): Transform =>
    image.getGeoKeys()?.GTRasterTypeGeoKey === PIXEL_IS_POINT ? fromCentres(transform) : transform;
  if (scale?.[0] && scale[1] && tie) {
    // Some writers give the y scale a minus sign and still mean north up, and GDAL reads them so.
    const [across, down] = [scale[0], -Math.abs(scale[1])];
    return placed([tie[3] - tie[0] * across, across, 0, tie[4] - tie[1] * down, 0, down]);
  }
  if (matrix) return placed([matrix[3], matrix[0], matrix[1], matrix[7], matrix[4], matrix[5]]);
  if (worldFile !== undefined) return parseWorldFile(worldFile);
  if (tie || controlPoints)
    throw new InputError('the raster is placed by control points, not on a grid: run gdalwarp on it');
  return UNPLACED;
}

/** Moves the origin from the centre of the first cell to its corner. */
function fromCentres([x, a, b, y, c, d]: Transform): Transform {
  return [x - (a + b) / 2, a, b, y - (c + d) / 2, c, d];
}

function parseWorldFile(text: string): Transform {
  const numbers = text.trim().split(/\s+/).map(parseNumber);
  if (numbers.length < 6 || !numbers.slice(0, 6).every(Number.isFinite)) {
    throw new InputError(`the world file must hold six numbers, got ${show(text.slice(0, 80))}`);
  }
  const [a, c, b, d, x, y] = numbers as number[];
  return fromCentres([x, a, b, y, c, d]);
}
