// The value of a layer at the centre of each cell of the map, as gdalwarp gives it with -r near or -r bilinear.
import { SNAP } from '../frame.js';
import type { Cells, Frame, Position, RasterReader, RasterWindow } from '../types.js';
import { indexIn, overlapOf, partsOf, wholeOf } from '../window.js';
import { mappingOf, spanOf } from './mapping.js';
import { type Positions, positionsOf, SQUARE, settleTies, windowAround } from './positions.js';

/** No more of a layer's cells are read at once, unless one cell of the map needs them. */
const MOST_READ = 2 ** 20;

/** As in GDAL: a span this near to a whole number counts as that, and a span of 1 needs no wider kernel. */
const NEARLY = 0.05;

/** For each cell of a square of the map, what the sheets so far have given it. */
class Samples {
  /** The sum of the values by their weights, and that of the weights, which is 1 once a sheet has filled the kernel. */
  readonly sums = new Float64Array(SQUARE * SQUARE);
  readonly weights = new Float64Array(SQUARE * SQUARE);
  /** Whether its centre is on a cell that has a value. */
  readonly covered = new Uint8Array(SQUARE * SQUARE);

  /** `values` are those of `window`. */
  writeTo(values: Float64Array, window: RasterWindow, square: RasterWindow): void {
    const { sums, weights, covered } = this;
    for (let row = 0, from = 0; row < square.height; row++) {
      const start = indexIn(window, square.x, square.y + row);
      for (let to = start; to < start + square.width; to++, from++) {
        const weight = weights[from];
        values[to] = covered[from] === 0 ? Infinity : weight === 1 ? sums[from] : sums[from] / weight;
      }
    }
  }

  markGaps(missing: Uint8Array, window: RasterWindow, square: RasterWindow): void {
    for (let row = 0, from = 0; row < square.height; row++) {
      const start = indexIn(window, square.x, square.y + row);
      for (let to = start; to < start + square.width; to++, from++) missing[to] = 1 - this.covered[from];
    }
  }
}

/** Some cells of a sheet. */
interface Source extends Cells {
  window: RasterWindow;
}

/** Samples the positions from `first` to before `end`. */
type Kernel = (source: Source, positions: Positions, first: number, end: number, samples: Samples) => void;

/** Where sheets overlap, the last holds. */
export function sampler(
  map: Frame,
  sheets: readonly RasterReader[],
  method: 'nearest' | 'bilinear',
): RasterReader['read'] {
  const room = new Float64Array(2 * SQUARE * SQUARE);
  const samplers = sheets.map((sheet) => sheetSampler(map, sheet, method, room));
  const samples = new Samples();
  const { sums, weights, covered } = samples;
  return (window) => {
    const values = new Float64Array(window.width * window.height);
    let missing: Uint8Array | undefined;
    for (const square of partsOf(window, SQUARE)) {
      for (const array of [sums, weights, covered]) array.fill(0, 0, square.width * square.height);
      for (const sample of samplers) sample(square, samples);
      samples.writeTo(values, window, square);
      if (!covered.subarray(0, square.width * square.height).includes(0)) continue;
      missing ??= new Uint8Array(values.length);
      samples.markGaps(missing, window, square);
    }
    return { values, missing };
  };
}

function sheetSampler(
  map: Frame,
  sheet: RasterReader,
  method: 'nearest' | 'bilinear',
  room: Float64Array,
): (square: RasterWindow, samples: Samples) => void {
  const mapping = mappingOf(map, sheet);
  const reach: Position = method === 'nearest' ? [SNAP, SNAP] : radiusOf(spanOf(map, sheet, mapping));
  const kernel = method === 'nearest' ? nearest : bilinear(reach);
  return (square, samples) => {
    const positions = positionsOf(mapping.forward, square, 0.5, room);
    if (method === 'nearest' && mapping.reprojects) settleTies(positions, mapping.forward);
    const samplePart = (part: RasterWindow): void => {
      const window = overlapOf(windowAround(positions, part, reach), wholeOf(sheet));
      if (window === null) return;
      if (window.width * window.height > MOST_READ && part.width * part.height > 1) {
        for (const half of halvesOf(part)) samplePart(half);
        return;
      }
      const { values, missing } = sheet.read(window);
      for (let y = part.y; y < part.y + part.height; y++) {
        const first = indexIn(square, part.x, y);
        kernel({ values, missing, window }, positions, first, first + part.width, samples);
      }
    };
    samplePart(square);
  };
}

function halvesOf(part: RasterWindow): RasterWindow[] {
  const { x, y, width, height } = part;
  const half = Math.max(width, height) >> 1;
  if (width > height) {
    return [
      { ...part, width: half },
      { ...part, x: x + half, width: width - half },
    ];
  }
  return [
    { ...part, height: half },
    { ...part, y: y + half, height: height - half },
  ];
}

/** Over finer cells the kernel widens to a cell of the map, so that none of them is skipped. */
function radiusOf(span: Position): Position {
  if (span.every((cells) => 1 / cells >= 1 - NEARLY)) return [1, 1];
  const tidied = (cells: number): number =>
    Math.abs(cells - Math.round(cells)) < NEARLY ? Math.round(cells) : cells;
  return [Math.max(1, tidied(span[0])), Math.max(1, tidied(span[1]))];
}

/** The index in `window` of the cell that holds a position, or -1. */
function cellHolding(window: RasterWindow, column: number, row: number): number {
  const x = Math.floor(column + SNAP) - window.x;
  const y = Math.floor(row + SNAP) - window.y;
  return x >= 0 && x < window.width && y >= 0 && y < window.height ? y * window.width + x : -1;
}

const nearest: Kernel = ({ values, missing, window }, { columns, rows }, first, end, samples) => {
  for (let index = first; index < end; index++) {
    const cell = cellHolding(window, columns[index], rows[index]);
    if (cell < 0 || (missing !== undefined && missing[cell] === 1)) continue;
    samples.sums[index] = values[cell];
    samples.weights[index] = 1;
    samples.covered[index] = 1;
  }
};

/** A tent. Cells with no value are left out of it, and at a seam between sheets, both fill a part. */
function bilinear(radius: Position): Kernel {
  return (source, positions, first, end, samples) => {
    const [across, down] = radius;
    const perColumn = 1 / across;
    const perRow = 1 / down;
    const { values, window } = source;
    const { x: left, y: top, width, height } = window;
    const { columns, rows } = positions;
    const { sums, weights, covered } = samples;
    for (let index = first; index < end; index++) {
      // These count from the centre of the window's first cell. Taking off a whole number rounds nothing.
      const column = columns[index] - 0.5 - left;
      const row = rows[index] - 0.5 - top;
      let sum = Number.NaN;
      let weight = 0;
      if (column >= across - 1 && column < width - across && row >= down - 1 && row < height - down) {
        const west = (column - across + 1) | 0;
        const east = (column + across) | 0;
        const south = (row + down) | 0;
        sum = 0;
        for (let y = (row - down + 1) | 0; y <= south; y++) {
          const rowWeight = 1 - Math.abs(y - row) * perRow;
          for (let x = west; x <= east; x++) {
            const own = rowWeight * (1 - Math.abs(x - column) * perColumn);
            sum += own * values[(y * width + x) | 0];
            weight += own;
          }
        }
      }
      if (Number.isFinite(sum)) {
        sums[index] = sum / weight;
        weights[index] = 1;
        covered[index] = 1;
      } else if (weights[index] !== 1) addPart(source, positions, index, radius, samples);
    }
  };
}

/** Adds what there is of a tent that has a void under it, or leaves the sheet. */
function addPart(
  source: Source,
  positions: Positions,
  index: number,
  [across, down]: Position,
  samples: Samples,
): void {
  const { values, window } = source;
  const column = positions.columns[index] - 0.5 - window.x;
  const row = positions.rows[index] - 0.5 - window.y;
  const east = Math.min(window.width - 1, column + across);
  const south = Math.min(window.height - 1, row + down);
  for (let y = Math.max(0, Math.ceil(row - down)); y <= south; y++) {
    for (let x = Math.max(0, Math.ceil(column - across)); x <= east; x++) {
      const value = values[y * window.width + x];
      if (!Number.isFinite(value)) continue;
      const share = ((1 - Math.abs(y - row) / down) * (1 - Math.abs(x - column) / across)) / (across * down);
      samples.sums[index] += share * value;
      samples.weights[index] += share;
    }
  }
  const cell = cellHolding(window, positions.columns[index], positions.rows[index]);
  if (cell >= 0 && Number.isFinite(values[cell])) samples.covered[index] = 1;
}
