// Encodes one square of a tiled GeoTIFF. That is nearly all the work of writing one, and any thread can do it.
import { constants, deflateSync } from 'node:zlib';
import type { Frame, RasterWindow } from '../../../geo/types.js';
import { OUTPUT_NODATA } from '../nodata.js';
import { type EncodedSquare, type EncodedTile, levelsOf, SQUARE_LEVEL } from './pyramid.js';

export type { EncodedSquare } from './pyramid.js';

/** A prime, so that the cells that are sampled fall in every column. */
const SAMPLE_STEP = 127;

/** More than DEFLATE ever adds to a tile. */
const SPARE_BYTES = 1024;

/** Room for the largest tile. */
let cells: Float64Array = new Float64Array(0);

/**
 * The tiles of `square` at each level. `values` has its rows, `stride` apart, and is not changed.
 * What is not finite is nodata. With a `room`, as `Encoding` has it, they are not compressed.
 */
export function encodeSquare(
  frame: Pick<Frame, 'width' | 'height'>,
  square: RasterWindow,
  values: Float64Array,
  stride: number = square.width,
  room?: Float64Array,
): EncodedSquare {
  const tiles: EncodedTile[] = [];
  let coarse: Float64Array | null = null;
  let used = 0;
  for (const [level, { side, across }] of levelsOf(frame).entries()) {
    if (level > SQUARE_LEVEL) break;
    if (cells.length < side * side) cells = new Float64Array(side * side);
    const step = 2 ** level;
    const span = side * step;
    for (let top = 0; top < square.height; top += span) {
      for (let left = 0; left < square.width; left += span) {
        const tile = room?.subarray(used, used + side * side) ?? cells.subarray(0, side * side);
        const columns = Math.min(side, Math.ceil((square.width - left) / step));
        const rows = Math.min(side, Math.ceil((square.height - top) / step));
        if (columns < side || rows < side) tile.fill(OUTPUT_NODATA);
        let found = 0;
        for (let row = 0; row < rows; row++)
          found += copyRow(values, (top + row * step) * stride + left, step, tile, row * side, columns);
        if (found === 0) continue;
        const index = ((square.y + top) / span) * across + (square.x + left) / span;
        const bytes = room
          ? new Uint8Array(tile.buffer, tile.byteOffset, tile.byteLength)
          : compressTile(tile);
        tiles.push({ level, index, bytes });
        used += tile.length;
        if (level === SQUARE_LEVEL) coarse = tile.slice();
      }
    }
  }
  const arrays = [...(room ? [] : tiles).map(({ bytes }) => bytes), ...(coarse === null ? [] : [coarse])];
  return { tiles, coarse, buffers: arrays.map(({ buffer }) => buffer as ArrayBuffer) };
}

/** Copies `count` values, `step` apart, and returns how many of them are finite. */
function copyRow(
  values: Float64Array,
  from: number,
  step: number,
  tile: Float64Array,
  to: number,
  count: number,
): number {
  let found = count;
  for (
    let at = to | 0, index = from | 0, end = (to + count) | 0;
    at < end;
    at++, index = (index + step) | 0
  ) {
    const value = values[index];
    if (Math.abs(value) < Infinity) tile[at] = value;
    else {
      tile[at] = OUTPUT_NODATA;
      found--;
    }
  }
  return found;
}

/** A file has one compression for all its tiles, but DEFLATE can also store a tile as it is. */
export function compressTile(tile: Float64Array): Uint8Array {
  if (shrinksQuickly(tile)) return new Uint8Array(deflateSync(tile, { level: constants.Z_BEST_SPEED }));
  // With room for all of it in one chunk, the result is not copied again, and shares its memory with nothing.
  return deflateSync(tile, { level: constants.Z_NO_COMPRESSION, chunkSize: tile.byteLength + SPARE_BYTES });
}

/**
 * Whether most cells repeat their neighbour, and few have a value of their own. Costs that differ from cell to cell
 * hardly shrink, and compressing them takes longer than finding them.
 */
function shrinksQuickly(tile: Float64Array): boolean {
  const samples = tile.length / SAMPLE_STEP;
  const changes: number[] = [];
  for (let index = 1; index < tile.length; index += SAMPLE_STEP) {
    if (tile[index] !== tile[index - 1]) changes.push(tile[index]);
  }
  return changes.length <= samples / 2 && new Set(changes).size <= samples / 8;
}
