import type { Point } from '../../grid/types.js';
import { JAILBREAK_MODELS } from './jailbreak-models.js';
import type { Layout } from './layouts.js';
import { answersTo, type Problem } from './problem.js';
import type { Random } from './random.js';
import { neighboursOf, pointsOf, type Rows, ringed, rowsOf, type Size, sizeOf, withCell } from './rows.js';

export const JAILBREAK: Problem = {
  contest: 'jailbreak',
  shortestSide: 2,
  mostCases: 100,
  sides: ['height', 'width'],
  make,
  mend,
  plainer: [
    ['#', '*'],
    ['.', '*'],
    ['#', '.'],
  ],
  models: JAILBREAK_MODELS,
  samples: [
    ['**#**', '*$.$*', '*...*', '*...*', '*****'],
    ['**#**', '**#**', '**#**', '*$.$*', '*****'],
    ['*.**', '*$$*', '*..*', '****'],
  ],
};

function make(size: Size, layout: Layout, random: Random, crowded: boolean): Rows {
  const walled = Math.min(size.width, size.height) > 2 && (crowded || random.chance(0.6));
  let plan = walled
    ? walledPlan(size, layout, random, crowded ? 1 : random.between(1, 4))
    : layout(size, random);
  if (!crowded && random.chance(0.2)) plan = divided(plan, random);
  const doors = crowded ? 1 : random.pick([0.1, 0.3, 0.5, 0.8]);
  let rows: Rows = plan.map((row) => row.replace(/\./g, () => (random.chance(doors) ? '#' : '.')));
  for (let prisoner = 0; prisoner < 2; prisoner++) {
    rows = withCell(rows, cellFor(rows, random), '$');
  }
  for (const prisoner of pointsOf(rows, '$')) {
    if (answersTo(JAILBREAK, [rows])[0] === Infinity) rows = tunnelled(rows, prisoner, random);
  }
  return rows;
}

/** A layout inside a wall with few exits, so that the prisoners share their way out. */
function walledPlan(size: Size, layout: Layout, random: Random, exits: number): Rows {
  const closed = ringed(layout({ width: size.width - 2, height: size.height - 2 }, random), '*');
  const gaps = pointsOf(closed, '*').filter(
    (point) => isOnBorder(point, size) && neighboursOf(point, size).some(({ x, y }) => closed[y][x] === '.'),
  );
  let plan = closed;
  for (let exit = 0; exit < exits && gaps.length > 0; exit++) plan = withCell(plan, random.pick(gaps), '.');
  return plan;
}

/** A wall from border to border, so that the prisoners may meet only outside. */
function divided(plan: Rows, random: Random): Rows {
  const size = sizeOf(plan);
  const axis = random.pick(['x', 'y'] as const);
  const line = Math.floor((axis === 'x' ? size.width : size.height) / 2);
  return rowsOf(size, (point) => (point[axis] === line ? '*' : plan[point.y][point.x]));
}

/** Where a prisoner goes: in a passage if there is one, and mostly off the border, from which he walks free. */
function cellFor(rows: Rows, random: Random): Point {
  const size = sizeOf(rows);
  const passages = pointsOf(rows, '.#');
  const inner = random.chance(0.85) ? passages.filter((point) => !isOnBorder(point, size)) : [];
  return random.pick([inner, passages].find((cells) => cells.length > 0) ?? pointsOf(rows, '*'));
}

/** Turns the walls between a cell and one of the four borders into doors. */
function tunnelled(rows: Rows, from: Point, random: Random): Rows {
  const [along, across] = random.chance(0.5) ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const direction = random.pick([-1, 1]);
  return rowsOf(sizeOf(rows), (point) => {
    const symbol = rows[point.y][point.x];
    const inLine = point[across] === from[across] && Math.sign(point[along] - from[along]) === direction;
    return inLine && symbol === '*' ? '#' : symbol;
  });
}

function isOnBorder(point: Point, size: Size): boolean {
  return neighboursOf(point, size).length < 4;
}

/** A prisoner who was cut away comes back in the first, the middle or the last open cell. */
function mend(cut: Rows): Rows[] {
  if (pointsOf(cut, '$').length === 2) return [cut];
  const cells = pointsOf(cut, '.#');
  const choices = new Set(cells.length > 0 ? [0, cells.length >> 1, cells.length - 1] : []);
  return [...choices].flatMap((rank) => mend(withCell(cut, cells[rank], '$')).slice(-1));
}
