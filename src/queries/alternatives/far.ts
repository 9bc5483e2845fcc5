import { tieLimit } from '../../base/ties.js';
import { boxAround, Distance } from '../../grid/distance.js';
import { Metric, squaredMetric } from '../../grid/metrics.js';
import type { Shape } from '../../grid/shape.js';

export type IsFar = (cell: number) => boolean;

/** Keeps rounding from deciding what the triangle inequality only just shows. */
const MARGIN = 0.999;

/**
 * Tells whether a cell is further than `apart` from all of `cells`, in a straight line between centres, round any edge
 * that wraps. A floor is as high as a climb is long. It is quickest when each cell that is asked about is close to the last.
 */
export function farFrom(shape: Shape, cells: readonly number[], apart: number): IsFar {
  const metric = metricNear(shape, cells, apart);
  const byFloor = new Map<number, number[]>();
  for (const cell of cells) {
    if (!byFloor.has(shape.z(cell))) byFloor.set(shape.z(cell), []);
    byFloor.get(shape.z(cell))?.push(cell);
  }
  const floors = Array.from(byFloor, ([z, own]) => [z, new Distance(shape, own, metric)] as const);
  const limit = tieLimit(apart);

  // The cell that was last measured. All within `slack` of it on its floor get the same answer.
  let [lastAcross, lastDown, lastZ, slack, isFar] = [0, 0, -1, 0, false];
  return (cell) => {
    const x = shape.x(cell);
    const y = shape.y(cell);
    const z = shape.z(cell);
    const across = shape.across(x, y);
    const down = shape.down(x, y);
    if (z === lastZ && metric.of(across - lastAcross, down - lastDown) < slack * slack) return isFar;
    let squared = Infinity;
    for (const [floor, distance] of floors) {
      const rise = (floor - z) * shape.leastWidth;
      squared = Math.min(squared, rise * rise + distance.from(x, y, squared));
    }
    [lastAcross, lastDown, lastZ] = [across, down, z];
    slack = MARGIN * Math.abs(Math.sqrt(squared) - limit);
    isFar = Math.sqrt(squared) > limit;
    return isFar;
  };
}

/** The squared distance. Where rows differ in size, it goes by the smallest within `apart` of the cells, so it is never too long. */
function metricNear(shape: Shape, cells: readonly number[], apart: number): Metric {
  const { cellSize, leastHeight } = shape;
  if (typeof cellSize === 'number' || typeof cellSize.x === 'number' || shape.wrapsY)
    return squaredMetric(shape);
  const [, , top, bottom] = boxAround(shape, cells);
  const rows = Math.ceil(apart / leastHeight);
  const widths = Array.from(cellSize.x).slice(Math.max(0, top - rows), bottom + rows + 1);
  return new Metric(shape, [widths.reduce((a, b) => Math.min(a, b)), leastHeight], true);
}
