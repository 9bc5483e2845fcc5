// A tiled GeoTIFF with overviews. Its tiles come square by square, and its directories last, once the tiles' sizes are known.
import { MAX_CELLS } from '../../../base/checks.js';
import type { Frame, RasterWindow } from '../../../geo/types.js';
import { partsOf, wholeOf } from '../../../geo/window.js';
import type { RowReader } from '../../../queries/rows.js';
import { awaitedLater } from '../../awaited-later.js';
import type { Piece } from '../bytes.js';
import { applyIds } from '../surface.js';
import { BIG, CLASSIC, encodeDirectories, encodeHeader, type Tag } from './directory.js';
import { Overviews } from './overviews.js';
import {
  type EncodedSquare,
  type Encoding,
  type Level,
  levelsOf,
  SQUARE,
  SQUARE_CELLS,
  SQUARE_LEVEL,
  type Squares,
} from './pyramid.js';
import { DEFLATE, imageTagsOf, placeTagsOf, tagsFrom, UNCOMPRESSED } from './tags.js';
import { encodeSquare } from './tiled.js';

/** Where the tiles of a level are. One that is left out has 0 in both. */
interface TileIndex {
  offsets: BigUint64Array;
  byteCounts: Uint32Array;
}

export interface TiledOptions {
  ids?: number[] | null;
  /** Whether to store the cells as they are. Costs that fill a raster hardly shrink, and even trying takes time. */
  plain?: boolean;
  /** Hears what share of the squares is written. */
  onProgress?: (share: number) => void;
  /** A larger file is a BigTIFF. */
  mostClassicBytes?: number;
}

/** `NewSubfileType` of an overview. */
const REDUCED = 1;

/** Whether a result is written in tiles. Those of a thin raster would be mostly padding, but strips end at 4 GB. */
export function isTiled({ width, height }: Frame): boolean {
  return width * height > (Math.min(width, height) < SQUARE ? MAX_CELLS : 4096 ** 2);
}

/**
 * The pieces of the file. They do not depend on `atOnce`, or on the order in which the squares are finished.
 * A piece's memory may be used again once the next but one is asked for.
 */
export async function* writeTiled(
  frame: Frame,
  squares: Squares,
  { ids = null, plain = false, onProgress, mostClassicBytes = 2 ** 32 - 1 }: TiledOptions = {},
): AsyncGenerator<Piece> {
  const levels = levelsOf(frame);
  const indices = levels.map(({ across, down }) => ({
    offsets: new BigUint64Array(across * down),
    byteCounts: new Uint32Array(across * down),
  }));
  const overviews = new Overviews(levels);
  const across = Math.ceil(frame.width / SQUARE);
  const count = across * Math.ceil(frame.height / SQUARE);
  const toAsk = partsOf(wholeOf(frame), SQUARE);
  const asked: { square: Promise<EncodedSquare | null>; room: Encoding['room'] }[] = [];
  const rooms: Record<'free' | 'given', Encoding['room'][]> = { free: [], given: [] };
  let end = BIG.headerBytes;
  for (let done = 0; done < count; done++) {
    while (asked.length < Math.min(squares.atOnce, count - done)) {
      const room = plain
        ? (rooms.free.pop() ?? new Float64Array(new SharedArrayBuffer(8 * SQUARE_CELLS)))
        : undefined;
      asked.push({
        square: awaitedLater(squares.encode(toAsk.next().value as RasterWindow, { ids, room })),
        room,
      });
    }
    const [first] = asked.splice(0, 1);
    const square = await first.square;
    const [column, row] = [done % across, Math.floor(done / across)];
    const coarser = overviews.add(SQUARE_LEVEL, column, row, square?.coarse ?? null);
    const tiles = [...(square?.tiles ?? []), ...coarser];
    // A row of empty squares still gives a piece, so that the caller can attend to signals.
    if (tiles.length === 0 && column > 0) {
      rooms.free.push(first.room);
      continue;
    }
    const position = end;
    for (const { level, index, bytes } of tiles) {
      indices[level].offsets[index] = BigInt(end);
      indices[level].byteCounts[index] = bytes.length;
      end += bytes.length;
    }
    onProgress?.(done / count);
    yield { position, parts: tiles.map(({ bytes }) => bytes) };
    rooms.free.push(...rooms.given.splice(0, 1, first.room));
  }

  const position = Math.ceil(end / 8) * 8;
  const images = levels.map((level, index) =>
    tagsOf(frame, level, indices[index], index > 0, plain && index <= SQUARE_LEVEL ? UNCOMPRESSED : DEFLATE),
  );
  const big = encodeDirectories(images, position, BIG);
  const form = big.reduce((size, part) => size + part.length, position) > mostClassicBytes ? BIG : CLASSIC;
  yield { position, parts: form === BIG ? big : encodeDirectories(images, position, form) };
  yield { position: 0, parts: [encodeHeader(position, form)] };
}

function tagsOf(
  frame: Frame,
  level: Level,
  { offsets, byteCounts }: TileIndex,
  isOverview: boolean,
  compression: number,
): Tag[] {
  return tagsFrom({
    ...imageTagsOf(level, compression),
    ...(isOverview ? { NewSubfileType: Uint32Array.of(REDUCED) } : placeTagsOf(frame)),
    TileWidth: Uint16Array.of(level.side),
    TileLength: Uint16Array.of(level.side),
    TileOffsets: offsets,
    TileByteCounts: byteCounts,
  });
}

/** Squares from a raster that is read by rows. It holds one band of them, so they must be asked for in order. */
export function squaresOfRows(frame: Frame, readRow: RowReader): Squares {
  const { width, height } = frame;
  const band = new Float64Array(width * Math.min(SQUARE, height));
  return {
    atOnce: 1,
    encode: async (square, { ids, room }) => {
      for (let y = 0; square.x === 0 && y < square.height; y++) {
        const row = band.subarray(y * width, (y + 1) * width);
        readRow(square.y + y, row);
        applyIds(row, ids);
      }
      return encodeSquare(frame, square, band.subarray(square.x), width, room);
    },
  };
}
