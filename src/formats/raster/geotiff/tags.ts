// The tags that our GeoTIFFs have, whether in strips or in tiles.
import { globals } from 'geotiff';
import type { Frame } from '../../../geo/types.js';
import { OUTPUT_NODATA } from '../nodata.js';
import type { Tag } from './directory.js';
import { writeGeoKeys } from './geo-keys.js';

export const UNCOMPRESSED = 1;
export const DEFLATE = 8;

/** Tags by their names. One that has no values is left out. */
export type NamedTags = Record<string, Tag[1] | undefined>;

export function tagsFrom(named: NamedTags): Tag[] {
  return Object.entries(named).flatMap(([name, values]): Tag[] =>
    values?.length ? [[globals.resolveTag(name), values]] : [],
  );
}

/** One band of 64-bit floats. */
export function imageTagsOf(size: Pick<Frame, 'width' | 'height'>, compression: number): NamedTags {
  return {
    ImageWidth: Uint32Array.of(size.width),
    ImageLength: Uint32Array.of(size.height),
    BitsPerSample: Uint16Array.of(64),
    SampleFormat: Uint16Array.of(3),
    SamplesPerPixel: Uint16Array.of(1),
    Compression: Uint16Array.of(compression),
    PhotometricInterpretation: Uint16Array.of(1),
    PlanarConfiguration: Uint16Array.of(1),
    GDAL_NODATA: String(OUTPUT_NODATA),
  };
}

/** The georeferencing of `frame`. */
export function placeTagsOf(frame: Frame): NamedTags {
  const keys = writeGeoKeys(frame.crs);
  return {
    GeoKeyDirectory: Uint16Array.from(keys?.directory ?? []),
    GeoDoubleParams: Float64Array.from(keys?.doubles ?? []),
    GeoAsciiParams: keys?.text,
    ...placementOf(frame),
  };
}

function placementOf({ transform: [x, a, b, y, c, d] }: Frame): NamedTags {
  if (b === 0 && c === 0 && a > 0 && d < 0) {
    return { ModelPixelScale: Float64Array.of(a, -d, 0), ModelTiepoint: Float64Array.of(0, 0, 0, x, y, 0) };
  }
  return { ModelTransformation: Float64Array.of(a, b, 0, x, c, d, 0, y, 0, 0, 0, 0, 0, 0, 0, 1) };
}
