// A result on a large raster, as the writers of files and pictures read it.
import type { Heat } from '../draw/scene.js';
import type { RasterWindow } from '../geo/types.js';
import type { RowReader } from '../queries/rows.js';
import type { LargeRaster } from './raster.js';
import { type Formula, sumOfTallies, Values } from './values.js';

/** About how many cells one task tallies. */
const BATCH_CELLS = 2 ** 20;

export function valuesOf({ plan, blocks, shelves }: LargeRaster, formula: Formula): Values {
  const stores = shelves.map(({ store }) => store);
  return new Values(plan, blocks, stores, formula);
}

export async function largeHeatOf(
  raster: LargeRaster,
  formula: Formula,
  title: Heat['title'],
): Promise<Heat> {
  const { blocks, crew } = raster;
  const values = valuesOf(raster, formula);
  const candidates =
    formula.kind === 'counts' ? Array(blocks.count).keys() : raster.shelves[formula.store].blocks;
  const reached = [...candidates].filter((block) => values.has(block));
  const batch = Math.ceil(BATCH_CELLS / (blocks.width * blocks.height));
  const tasks = [];
  for (let first = 0; first < reached.length; first += batch)
    tasks.push(crew.run('tally', { formula, blocks: reached.slice(first, first + batch) }));
  const whole = sumOfTallies(await Promise.all(tasks));
  const box = boxAround(reached.map((block) => blocks.ownedBy(block)));
  return {
    ...whole,
    least: Math.min(whole.least, whole.most),
    title,
    box,
    at: (point) => values.at(point),
    readRow: rowReaderOf(raster, values, box),
    squares: {
      get atOnce() {
        return 2 * crew.size;
      },
      encode: async (square, encoding) =>
        values.reaches(square) ? crew.run('encode', { formula, square, encoding }) : null,
    },
  };
}

function boxAround(windows: readonly RasterWindow[]): RasterWindow {
  if (windows.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  let [left, right, top, bottom] = [Infinity, 0, Infinity, 0];
  for (const { x, y, width, height } of windows) {
    left = Math.min(left, x);
    right = Math.max(right, x + width);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** It reads a band of rows at a time: those of a row of blocks, if they fit. Outside `box` all is Infinity. */
function rowReaderOf({ blocks, room: { spare } }: LargeRaster, values: Values, box: RasterWindow): RowReader {
  const mostRows = Math.max(1, Math.min(blocks.height, Math.floor(spare / (8 * box.width))));
  let room: Float64Array | undefined;
  let band = { ...box, height: 0 };
  return (y, row) => {
    const { width, height } = blocks.cutting;
    const isInBox = y >= box.y && y < box.y + box.height;
    if (!isInBox || box.width < width) row.fill(Infinity, 0, width);
    if (!isInBox) return;
    room ??= new Float64Array(mostRows * box.width);
    if (y < band.y || y >= band.y + band.height) {
      band = { ...box, y, height: Math.min(mostRows, blocks.height - (y % blocks.height), height - y) };
      values.read(band, room.subarray(0, band.height * box.width));
    }
    row.set(room.subarray((y - band.y) * box.width, (y - band.y + 1) * box.width), box.x);
  };
}
