// A result on a large raster, as the writers of files and pictures read it.
import type { Heat, VisitStretch } from '../../draw/scene.js';
import { sumOfTallies } from '../../draw/tally.js';
import type { RasterWindow } from '../../geo/types.js';
import type { RowReader } from '../../queries/rows.js';
import type { LargeRaster } from '../raster.js';
import { type Formula, ResultReader } from './reader.js';

/** About how many cells one task tallies. */
const BATCH_CELLS = 2 ** 20;

function valuesOf({ plan, blocks, managers }: LargeRaster, formula: Formula): ResultReader {
  const stores = managers.map(({ store }) => store);
  return new ResultReader(plan, blocks, stores, formula);
}

export async function largeHeatOf(
  raster: LargeRaster,
  formula: Formula,
  title: Heat['title'],
): Promise<Heat> {
  const { blocks, executor } = raster;
  const values = valuesOf(raster, formula);
  const candidates =
    formula.kind === 'counts' ? Array(blocks.count).keys() : raster.managers[formula.store].blocks;
  const reached = [...candidates].filter((block) => values.has(block));
  const batch = Math.ceil(BATCH_CELLS / (blocks.width * blocks.height));
  const tasks = [];
  for (let first = 0; first < reached.length; first += batch)
    tasks.push(executor.run('tally', { formula, blocks: reached.slice(first, first + batch) }));
  const whole = sumOfTallies(await Promise.all(tasks));
  return {
    ...whole,
    least: Math.min(whole.least, whole.most),
    title,
    at: (point) => values.at(point),
    readRow: rowReaderOf(raster, values),
    forEachStretch: (visit) => visitStretches(raster, values, reached, visit),
    squares: {
      atOnce: 2 * executor.size,
      encode: async (square, encoding) =>
        values.reaches(square) ? executor.run('encode', { formula, square, encoding }) : null,
    },
  };
}

/** How many rows of some width are read at a time: those of a block, if they fit. */
function bandRowsOf({ blocks, room }: LargeRaster, width: number): number {
  return Math.max(1, Math.min(blocks.height, Math.floor(room.spare / (8 * width))));
}

function rowReaderOf(raster: LargeRaster, values: ResultReader): RowReader {
  const { blocks } = raster;
  const { width, height } = blocks.cutting;
  const mostRows = bandRowsOf(raster, width);
  let room: Float64Array | undefined;
  let band = { x: 0, y: 0, width, height: 0 };
  return (y, row) => {
    room ??= new Float64Array(mostRows * width);
    if (y < band.y || y >= band.y + band.height) {
      const inBlock = y % blocks.height;
      const top = y - (inBlock % mostRows);
      band = {
        ...band,
        y: top,
        height: Math.min(mostRows, blocks.height - (top % blocks.height), height - top),
      };
      values.read(band, room.subarray(0, band.height * width));
    }
    row.set(room.subarray((y - band.y) * width, (y - band.y + 1) * width));
  };
}

function visitStretches(
  raster: LargeRaster,
  values: ResultReader,
  reached: readonly number[],
  visit: VisitStretch,
): void {
  // For each row of blocks, the windows of those that follow each other.
  const rows = new Map<number, RasterWindow[]>();
  for (const block of Int32Array.from(reached).sort()) {
    const owned = raster.blocks.ownedBy(block);
    const windows = rows.get(owned.y) ?? [];
    const last = windows.at(-1);
    if (last !== undefined && last.x + last.width === owned.x) last.width += owned.width;
    else windows.push(owned);
    rows.set(owned.y, windows);
  }
  let room = new Float64Array(0);
  for (const windows of rows.values()) {
    const width = windows.reduce((sum, window) => sum + window.width, 0);
    const mostRows = bandRowsOf(raster, width);
    if (room.length < mostRows * width) room = new Float64Array(mostRows * width);
    const bottom = windows[0].y + windows[0].height;
    for (let top = windows[0].y; top < bottom; top += mostRows) {
      const height = Math.min(mostRows, bottom - top);
      let used = 0;
      const bands = windows.map((window) => {
        used += window.width * height;
        return values.read({ ...window, y: top, height }, room.subarray(used - window.width * height, used));
      });
      for (let row = 0; row < height; row++) {
        for (const [rank, { x, width: count }] of windows.entries())
          visit(top + row, x, bands[rank].subarray(row * count, (row + 1) * count));
      }
    }
  }
}
