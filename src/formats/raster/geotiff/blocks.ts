import type { GeoTIFFImage } from 'geotiff';
import { InputError, MAX_CELLS } from '../../../base/checks.js';
import type { RasterWindow } from '../../../geo/types.js';
import { indexIn, partsOf } from '../../../geo/window.js';
import { quoted } from '../../quoted.js';
import { type RowLayout, readRowsInPlace } from '../rows-in-place.js';
import { declareBlocks, type SharedFile, type Store, storeFor } from '../store.js';
import { type Decoder, decoderOf, samplesPerPixel } from './decode.js';
import { type KeptBlocks, keep } from './kept-blocks.js';
import { listingOf, type Span } from './listing.js';
import { everyNth, type Samples } from './samples.js';

/**
 * Takes `count` cells of one row, the first of which is cell `index` of the window. Their values are
 * `samples[first]` and every `stride` after it. A sparse file leaves blocks out: their samples are null.
 */
export type RunVisitor = (
  index: number,
  count: number,
  samples: Samples | null,
  first: number,
  stride: number,
) => void;

/** Visits every cell of a window, a strip or tile at a time. */
export type VisitWindow = (window: RasterWindow, visit: RunVisitor) => void;

/** The cells of a window that lie in one block, counted from that block's corner. */
interface Part extends RasterWindow {
  /** Among those of the band, row by row. */
  block: number;
  /** How many of the block's rows and columns are on the raster. */
  rows: number;
  columns: number;
  /** The index in the window of its first cell, and the window's width. */
  start: number;
  pitch: number;
  visit: RunVisitor;
}

/** An uncompressed block that is larger than this is never read whole. */
const MOST_PLAIN_BYTES = 2 ** 24;

/** In a store's table, a block that the file leaves out. */
const LEFT_OUT = -1;

/** `rank` is the image's place among those of the file. */
export async function bandOf(
  file: SharedFile,
  image: GeoTIFFImage,
  rank: number,
  band: number,
): Promise<VisitWindow> {
  const blocks = new Blocks(file, image, await decoderOf(image, file.inflate), rank, band);
  return (window, visit) => blocks.visit(window, visit);
}

/** One band of an image. */
class Blocks {
  private readonly width: number;
  private readonly height: number;
  private readonly blockWidth: number;
  private readonly blockHeight: number;
  private readonly across: number;
  /** How many samples a pixel of a block has, and which of them is this band's. */
  private readonly stride: number;
  private readonly sample: number;
  private readonly spanOf: (block: number) => Span;
  private readonly kept: KeptBlocks = new Map();
  /** Absent if the blocks are not compressed, and so need no store. */
  private readonly tableIn: ((store: Store) => number) | undefined;

  constructor(
    private readonly file: SharedFile,
    image: GeoTIFFImage,
    private readonly decoder: Decoder,
    rank: number,
    band: number,
  ) {
    const [blockWidth, blockHeight] = [image.getTileWidth(), image.getTileHeight()];
    if (!(blockWidth * blockHeight >= 1)) throw new Error(`its blocks are ${blockWidth} x ${blockHeight}`);
    [this.width, this.height] = [image.getWidth(), image.getHeight()];
    [this.blockWidth, this.blockHeight] = [blockWidth, blockHeight];
    this.across = Math.ceil(this.width / blockWidth);
    const count = this.across * Math.ceil(this.height / blockHeight);
    const interleaved = image.planarConfiguration === 1;
    this.stride = samplesPerPixel(image);
    this.sample = interleaved ? band : 0;
    const listing = listingOf(file, image);
    this.spanOf = (block) => listing(interleaved ? block : band * count + block);
    if (!decoder.isCompressed) return;
    if (blockWidth * blockHeight > MAX_CELLS) throw this.tooLarge('at once');
    const bytes = blockWidth * blockHeight * decoder.Samples.BYTES_PER_ELEMENT;
    this.tableIn = declareBlocks(file, `${rank} ${band}`, count, bytes);
  }

  visit(window: RasterWindow, visit: RunVisitor): void {
    const parts = this.partsIn(window, visit);
    const store = storeFor(this.file);
    const blockBytes = this.decoder.rowBytes * this.blockHeight;
    if (this.tableIn === undefined && (store !== undefined || blockBytes > MOST_PLAIN_BYTES)) {
      for (const part of parts) this.visitInFile(part);
    } else if (this.tableIn === undefined || store === undefined) {
      for (const part of parts) this.visitKept(part);
    } else {
      if (blockBytes > store.mostBlockBytes) throw this.tooLarge('in this memory');
      this.visitStored(parts, store, this.tableIn(store));
    }
  }

  private *partsIn(window: RasterWindow, visit: RunVisitor): Generator<Part> {
    const { blockWidth, blockHeight } = this;
    for (const { x, y, width, height } of partsOf(window, blockWidth, blockHeight)) {
      const column = Math.floor(x / blockWidth);
      const row = Math.floor(y / blockHeight);
      yield {
        x: x - column * blockWidth,
        y: y - row * blockHeight,
        width,
        height,
        block: row * this.across + column,
        rows: Math.min(blockHeight, this.height - row * blockHeight),
        columns: Math.min(blockWidth, this.width - column * blockWidth),
        start: indexIn(window, x, y),
        pitch: window.width,
        visit,
      };
    }
  }

  /** Null for a block that is left out. */
  private decode({ block, rows }: Part): Samples | null {
    const { offset, length } = this.spanOf(block);
    return length === 0 ? null : this.decoder.decode(this.file.read(offset, length), rows);
  }

  private visitKept(part: Part): void {
    let samples = this.kept.get(part.block) ?? null;
    if (samples === null) {
      samples = this.decode(part);
      const isUsedUp = part.height === part.rows && part.width === part.columns;
      if (samples !== null && !isUsedUp) keep(this.kept, part.block, samples);
    }
    visitBlock(part, samples, this.blockWidth, this.stride, this.sample);
  }

  private visitInFile(part: Part): void {
    const { file, decoder, stride } = this;
    const { offset, length } = this.spanOf(part.block);
    if (length === 0) {
      visitBlock(part, null, 0, 0, 0);
      return;
    }
    const size = decoder.rowBytes * part.rows;
    if (length < size) throw new Error(`a block holds ${length} bytes of ${size}`);
    const readInto = file.readInto ?? ((position, into) => into.set(file.read(position, into.length)));
    const layout = { bits: decoder.bits, perRow: this.blockWidth * stride };
    visitInPlace(part, readInto, offset, layout, decoder.samplesOf, stride, this.sample);
  }

  /** Blocks that another thread is decoding are left until last, so that two threads share the work of a row of strips. */
  private visitStored(parts: Iterable<Part>, store: Store, table: number): void {
    const put = (part: Part): number => {
      const decoded = this.decode(part);
      if (decoded === null) return LEFT_OUT;
      const { buffer, byteOffset, byteLength } = everyNth(decoded, this.sample, this.stride);
      const address = store.allocate(byteLength);
      store.write(address, new Uint8Array(buffer, byteOffset, byteLength));
      return address;
    };
    const busy: Part[] = [];
    for (const part of parts) {
      const address = store.tryEntryOf(table, part.block, () => put(part));
      if (address === 0) busy.push(part);
      else this.visitAt(part, store, address);
    }
    for (const part of busy)
      this.visitAt(
        part,
        store,
        store.entryOf(table, part.block, () => put(part)),
      );
  }

  private visitAt(part: Part, store: Store, address: number): void {
    const { blockWidth } = this;
    const { Samples } = this.decoder;
    const size = Samples.BYTES_PER_ELEMENT;
    if (address === LEFT_OUT) visitBlock(part, null, 0, 0, 0);
    else if (address < store.memory.byteLength)
      visitBlock(part, new Samples(store.memory, address, blockWidth * part.rows), blockWidth, 1, 0);
    else {
      const layout = { bits: 8 * size, perRow: blockWidth };
      const samplesOf = (bytes: Uint8Array): Samples => new Samples(bytes.buffer, 0, bytes.length / size);
      visitInPlace(part, (position, into) => store.read(position, into), address, layout, samplesOf, 1, 0);
    }
  }

  private tooLarge(how: string): InputError {
    return new InputError(
      `its compressed blocks of ${this.blockWidth} x ${this.blockHeight} cells are too large to unpack ${how}: convert it with ` +
        `gdal_translate -co TILED=YES -co COMPRESS=DEFLATE -co BIGTIFF=IF_SAFER ${quoted(this.file.name ?? 'in.tif')} tiled.tif`,
    );
  }
}

/** `samples` are those of the whole block, whose pixels have `stride` each. */
function visitBlock(
  part: Part,
  samples: Samples | null,
  blockWidth: number,
  stride: number,
  sample: number,
): void {
  for (let row = 0; row < part.height; row++) {
    const first = ((part.y + row) * blockWidth + part.x) * stride + sample;
    part.visit(part.start + row * part.pitch, part.width, samples, first, stride);
  }
}

/** The block lies row by row from `position`. */
function visitInPlace(
  part: Part,
  readInto: (position: number, into: Uint8Array) => void,
  position: number,
  layout: RowLayout,
  samplesOf: Decoder['samplesOf'],
  stride: number,
  sample: number,
): void {
  const inSamples = { x: part.x * stride, y: part.y, width: part.width * stride, height: part.height };
  readRowsInPlace(readInto, position, layout, inSamples, (bytes, top, rows, perRow, skipped) => {
    const samples = samplesOf(bytes, perRow);
    for (let row = 0; row < rows; row++)
      part.visit(
        part.start + (top + row) * part.pitch,
        part.width,
        samples,
        row * perRow + skipped + sample,
        stride,
      );
  });
}
