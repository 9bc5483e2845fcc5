import type { Point } from '../../grid/types.js';
import type { Area } from './area.js';
import type { Lattice } from './lattice.js';
import { centreFrom, forEachSpan, heldRuns, merged, middleOf, runOf } from './scan.js';
import type { Outline } from './shapes.js';

/** The tiles of an orthogonal, isometric or oblique map. */
export const SQUARES: Lattice = {
  kinds: [{ x: 0, y: 0 }],
  kindOf: () => 0,
  centreOf: ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }),
  tileAt,
  areaAround,
  centresIn: (outline, area) =>
    merged(
      heldRuns(outline, area, () => 0),
      area,
    ),
  coveredBy,
};

function tileAt({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

function areaAround({ points, closed }: Outline): Area {
  const [x, width] = spread(points.map(({ x }) => x));
  const [y, height] = spread(points.map(({ y }) => y));
  return { x, y, width, height };

  function spread(values: number[]): [number, number] {
    const first = Math.floor(values.reduce((a, b) => Math.min(a, b)));
    const most = values.reduce((a, b) => Math.max(a, b));
    return [first, Math.max(1, (closed ? Math.ceil(most) : Math.floor(most) + 1) - first)];
  }
}

function coveredBy(outline: Outline, area: Area): Area[] {
  const { points, closed } = outline;
  const runs: Area[] = [];
  const addTile = (point: Point): void => {
    runs.push({ ...tileAt(point), width: 1, height: 1 });
  };
  forEachSpan(outline, area, (y, start, end) => {
    if (centreFrom(start) === centreFrom(end)) addTile({ x: (start + end) / 2, y });
    else runs.push(runOf(y, centreFrom(start), centreFrom(end)));
  });
  const transposed = { points: points.map(({ x, y }) => ({ x: y, y: x })), closed };
  forEachSpan(transposed, { y: area.x, height: area.width }, (x, start, end) => {
    if (centreFrom(start) === centreFrom(end)) addTile({ x, y: (start + end) / 2 });
  });
  const around = areaAround(outline);
  if (runs.length === 0 && around.width <= 2 && around.height <= 2) addTile(middleOf(points));
  return merged(runs, area);
}
