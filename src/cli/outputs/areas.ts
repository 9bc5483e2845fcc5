// The results that a GeoJSON holds as polygons: bands of cost, catchments and walls.
import { tieLimit } from '../../base/ties.js';
import type { Heat, VisitStretch } from '../../draw/scene.js';
import type { Areas, VisitAreaRun } from '../../formats/geojson/areas.js';
import type { Size } from '../../geo/window.js';
import type { Result } from '../answer.js';
import type { Report } from '../progress.js';

export function areasOf(result: Result, size: Size, report: Report): Areas {
  if (result.kind === 'seal') {
    const cells = [...result.wall.cells].sort((a, b) => a.y - b.y || a.x - b.x);
    return {
      layers: [[{ cost: result.wall.cost }]],
      forEachRun(visit) {
        for (const { x, y } of cells) visit(0, y, x, x + 1, 0);
      },
    };
  }
  if (result.kind === 'allocation') {
    return {
      layers: [result.ids.map((id) => ({ id }))],
      forEachRun: (visit) =>
        forEachRow(result.heat, size, report, (y, start, row) => {
          const end = row.length;
          for (let left = 0, right = 1; left < end; left = right++) {
            const source = row[left];
            while (right < end && row[right] === source) right++;
            if (source < Infinity) visit(0, y, start + left, start + right, source - 1);
          }
        }),
    };
  }
  const { heat, bands } = result as Result & { kind: 'field' };
  // A band holds all the cheaper ones, so they come after it and are drawn over it.
  const costs = [...new Set(bands)].sort((a, b) => b - a);
  const limits = costs.map((cost) => Math.min(tieLimit(cost), Number.MAX_VALUE));
  return {
    layers: costs.map((cost) => [{ cost }]),
    forEachRun: (visit) => forEachRow(heat, size, report, bandsReader(limits, visit)),
  };
}

function forEachRow(heat: Heat, { width, height }: Size, report: Report, visit: VisitStretch): void {
  const traced: VisitStretch = (y, left, values) => {
    report(y / height, 'tracing');
    visit(y, left, values);
  };
  if (heat.forEachStretch !== undefined) {
    heat.forEachStretch(traced);
    return;
  }
  const row = new Float64Array(width);
  for (let y = 0; y < height; y++) {
    heat.readRow(y, row);
    traced(y, 0, row);
  }
}

/** Finds the runs of every band in one pass along a row. The `limits` must fall. */
function bandsReader(limits: readonly number[], visit: VisitAreaRun): VisitStretch {
  return (y, start, row) => {
    // Where the runs began of the bands that hold the present cell.
    const lefts: number[] = [];
    for (let x = 0; x <= row.length; x++) {
      const cost = x < row.length ? row[x] : Infinity;
      while (lefts.length < limits.length && cost <= limits[lefts.length]) lefts.push(x);
      while (lefts.length > 0 && cost > limits[lefts.length - 1]) {
        const left = lefts.pop() as number;
        visit(lefts.length, y, start + left, start + x, 0);
      }
    }
  };
}
