import { GeoTIFF, type GeoTIFFImage } from 'geotiff';
import { InputError } from '../../../base/checks.js';
import { isOutOfMemory } from '../../memory.js';
import { own, readUpTo } from '../bytes.js';
import type { ByteReader } from '../types.js';

/** The first four bytes of TIFF and BigTIFF, in both byte orders. */
const SIGNATURES = ['II*\0', 'MM\0*', 'II+\0', 'MM\0+'];

/** Overviews and masks are images too, but no real file has this many. It ends a chain that loops. */
const MOST_IMAGES = 256;

const SPARE_BYTES = 4096;
const TOO_LONG = 'a tag is longer than the file';

export function isTiff(file: ByteReader): boolean {
  return SIGNATURES.includes(String.fromCharCode(...readUpTo(file, 0, 4)));
}

/** The images of a TIFF file, from their headers alone. */
export async function openImages(file: ByteReader): Promise<GeoTIFFImage[]> {
  if (!isTiff(file)) {
    throw new InputError(file.size === 0 ? 'the file is empty' : 'this is not a TIFF file');
  }
  const sliceOf = ({ offset, length }: { offset: number; length: number }): ArrayBuffer => {
    // The package reads a directory with room to spare. It would allocate whatever a damaged count asks for.
    if (length > 2 * file.size + SPARE_BYTES) throw new Error(TOO_LONG);
    return own(readUpTo(file, offset, length));
  };
  const fetch = async (slices: { offset: number; length: number }[]): Promise<ArrayBuffer[]> =>
    slices.map(sliceOf);
  const tiff = await GeoTIFF.fromSource({ fetch } as Parameters<typeof GeoTIFF.fromSource>[0]);
  const imageAt = (index: number): Promise<GeoTIFFImage> =>
    tiff.getImage(index).catch((error) => {
      // It also sets aside room for each list that it leaves unread.
      throw isOutOfMemory(error) ? new Error(TOO_LONG) : error;
    });
  const images = [await imageAt(0)];
  // The package loops for as many keys as the fourth value says.
  const keyCount = images[0].fileDirectory.getValue('GeoKeyDirectory')?.[3] ?? 0;
  if (keyCount > 0xffff) throw new Error(`it lists ${keyCount} geo keys`);
  while (images[images.length - 1].fileDirectory.nextIFDByteOffset !== 0 && images.length < MOST_IMAGES) {
    images.push(await imageAt(images.length));
  }
  return images;
}
