// Whether a raster is searched as one grid or by blocks, and with what memory and threads.
import { availableParallelism } from 'node:os';
import { InputError, MAX_CELLS } from '../../base/checks.js';
import type { Frame } from '../../geo/types.js';
import { tell } from '../console.js';
import { canReopen, isFile } from '../files.js';
import { ADDRESSES_FOR_A_THREAD, allowedMemory, freeAddresses, showBytes } from '../machine.js';
import type { ReadOptions } from '../maps/loaded-map.js';
import { selectionOf } from '../maps/raster-places.js';
import { isVectorFile } from '../maps/vector-files.js';

const MOST_CELLS = 2 ** 36;
const LONGEST_SIDE = 2 ** 24;

/** From so many cells on, threads pay for their start, and blocks for their books by staying in the processor's cache. */
const PAYING_CELLS = 2 ** 24;

/** What Node takes apart from any cells, when it searches and when it only deals out the work. And each further thread. */
const ALONE_BYTES = 128 * 2 ** 20;
const DEALER_BYTES = 104 * 2 ** 20;
const THREAD_BYTES = 48 * 2 ** 20;

/** Of a container's limit. The rest is for what we cannot count, such as garbage. */
const MOST_OF_THE_LIMIT = 0.8;

/** What a search by blocks may use. */
export interface Allowance {
  /** For cells. */
  bytes: number;
  threads: number;
}

/** Null where the raster is to be read as one grid. Throws if neither way can serve. */
export function allowanceFor(file: string, { width, height }: Frame, options: ReadOptions): Allowance | null {
  const { demand, memory: asked } = options;
  const cells = width * height;
  const size = `${width} x ${height}`;
  if (demand === undefined) {
    if (cells <= MAX_CELLS) return null;
    throw new InputError(
      `${size} is past the limit of ${MAX_CELLS} cells (16384 x 16384), which only field, route, corridor and matrix go beyond: ${cropping(file)}`,
    );
  }
  const memory = memoryOf(asked);
  const wholeBytes = cells * (bytesPerCell(options) + demand.bytesPerCell);
  const fits = cells <= MAX_CELLS && wholeBytes <= roomIn(memory, 1);
  const tooLong = Math.max(width, height) > LONGEST_SIDE ? `a side of over ${LONGEST_SIDE} cells` : undefined;
  const obstacle = demand.wholeFor ?? tooLong;
  if (obstacle !== undefined) {
    // Half of the memory is a courtesy, and no reason to refuse.
    if (fits || (asked === undefined && cells <= MAX_CELLS && wholeBytes <= 2 * memory)) return null;
    const limit =
      cells > MAX_CELLS ? `is past the limit of ${MAX_CELLS} cells` : `needs about ${showBytes(wholeBytes)}`;
    const remedy = cells > MAX_CELLS || asked === undefined ? '' : 'raise --memory, or ';
    throw new InputError(
      `${obstacle} needs the whole raster in memory, and ${size} ${limit}: ${remedy}${cropping(file)}`,
    );
  }
  if (cells > MOST_CELLS)
    throw new InputError(`${size} is past the limit of 2^36 cells (262144 x 262144): ${cropping(file)}`);
  const pays = cells >= PAYING_CELLS;
  const mayHire = (pays || options.threads !== undefined) && filesOfThreads(file, options).every(canReopen);
  const threads = mayHire ? threadsFor(memory, options.threads) : 1;
  if (fits && !(demand.prefersBlocks && (pays || threads > 1))) return null;
  return { bytes: roomIn(memory, threads), threads };
}

function cropping(file: string): string {
  const source = isFile(file) ? file : 'MAP';
  return `crop it, as with gdal_translate -projwin WEST NORTH EAST SOUTH ${source} part.tif`;
}

/** By default, half of what the process may use. */
function memoryOf(asked: number | undefined): number {
  const allowed = Math.min(allowedMemory(), freeAddresses());
  if (asked === undefined) return allowed / 2;
  const most = MOST_OF_THE_LIMIT * allowed;
  if (asked > allowed)
    tell(`--memory: the process may use only ${showBytes(allowed)}, so it keeps to ${showBytes(most)}`);
  return Math.min(asked, most);
}

/** The part of the memory that is left for cells. Node itself does not shrink to suit a very small one. */
function roomIn(memory: number, threads: number): number {
  return Math.max(memory / 4, memory - (threads > 1 ? DEALER_BYTES + threads * THREAD_BYTES : ALONE_BYTES));
}

/** The peak of reading a whole grid and searching it once. */
function bytesPerCell({ classes, overlay, barrier, toll, elevation, slope, fill }: ReadOptions): number {
  const isCopied = (classes ?? overlay ?? barrier ?? fill ?? elevation) !== undefined;
  return (
    24 + (isCopied ? 8 : 0) + (toll === undefined ? 0 : 18) + ((elevation ?? slope) === undefined ? 0 : 18)
  );
}

/** By default one for each core, while they take no more than a third of the memory. */
function threadsFor(memory: number, asked: number | undefined): number {
  const usual = Math.min(availableParallelism(), Math.floor(memory / 3 / THREAD_BYTES));
  const most = Math.floor((freeAddresses() - memory) / ADDRESSES_FOR_A_THREAD);
  return Math.max(1, Math.min(asked ?? usual, most));
}

/** The rasters and tables, which each thread opens for itself. */
function filesOfThreads(
  file: string,
  { elevation, classes, slope, toll = [], overlay = [] }: ReadOptions,
): string[] {
  const layers = [...toll, ...overlay].filter((text) => !isVectorFile(selectionOf(text).file));
  return [file, elevation, classes, slope, ...layers].filter((name) => name !== undefined);
}
