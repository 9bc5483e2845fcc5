// Where an image's strips or tiles are. The lists may have millions of entries, so they are read a page at a time.
import type { GeoTIFFImage } from 'geotiff';
import { InputError } from '../../../base/checks.js';
import type { ByteReader } from '../types.js';

/** The bytes of the file that hold a block. A block that is left out has a length of 0. */
export interface Span {
  offset: number;
  length: number;
}

/** NaN past its end. */
type List = (index: number) => number;

const [STRIP_OFFSETS, STRIP_BYTE_COUNTS, TILE_OFFSETS, TILE_BYTE_COUNTS] = [273, 279, 324, 325] as const;

const PAGE_ENTRIES = 512;
const MOST_PAGES = 64;

export function listingOf(file: ByteReader, image: GeoTIFFImage): (block: number) => Span {
  const offsets = listOf(file, image, image.isTiled ? TILE_OFFSETS : STRIP_OFFSETS);
  const lengths = listOf(file, image, image.isTiled ? TILE_BYTE_COUNTS : STRIP_BYTE_COUNTS);
  return (block) => {
    const [offset, length] = [offsets(block), lengths(block)];
    if (Number.isNaN(offset + length)) throw new Error(`block ${block} is not listed`);
    checkEnd(file, offset + length);
    return { offset, length };
  };
}

function checkEnd(file: ByteReader, end: number): void {
  if (end > file.size)
    throw new InputError(`the file is cut short: it has ${file.size} bytes, and needs ${end} or more`);
}

function listOf(file: ByteReader, { fileDirectory, littleEndian }: GeoTIFFImage, tag: number): List {
  const deferred = fileDirectory.deferredArrays.get(tag);
  if (deferred === undefined) {
    const values = fileDirectory.actualizedFields.get(tag) as ArrayLike<number> | undefined;
    return (index) => Number(values?.[index]);
  }
  const { arrayOffset, itemSize, length } = deferred;
  checkEnd(file, arrayOffset + itemSize * length);
  // The package has set aside room for the whole list, which is never filled.
  deferred.data = [];
  const pages = new Map<number, Uint8Array>();
  return (index) => {
    if (index >= length) return Number.NaN;
    const first = index - (index % PAGE_ENTRIES);
    let page = pages.get(first);
    if (page === undefined) {
      if (pages.size === MOST_PAGES) pages.clear();
      page = file.read(arrayOffset + itemSize * first, itemSize * Math.min(PAGE_ENTRIES, length - first));
      pages.set(first, page);
    }
    const start = itemSize * (index - first);
    let value = 0;
    for (let byte = 0; byte < itemSize; byte++)
      value = 256 * value + page[start + (littleEndian ? itemSize - 1 - byte : byte)];
    return value;
  };
}
