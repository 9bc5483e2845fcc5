import { parseMap } from '../../formats/text/parse-map.js';
import type { MoveOptions, Point } from '../../grid/types.js';
import { leastCost } from '../../queries/least-cost.js';
import { type Layout, open } from './layouts.js';
import type { Model, Problem } from './problem.js';
import type { Random } from './random.js';
import { pointsOf, type Rows, type Size, transposed, withCell } from './rows.js';

const START = { x: 0, y: 0 };
const UP = { x: 0, y: -1 };
const LEFT = { x: -1, y: 0 };

/** How many random mazes are tried for one whose best way winds. */
const TRIES = 40;

const FIRST_VISIT =
  'a room is closed at its first visit. A plain queue reaches it first by the fewest steps, not by the ' +
  'fewest walls. Use a deque or a heap, or visit a room again when a cheaper way turns up.';

const MODELS: Model[] = [
  {
    mistakes: ['it moves only right and down. The best way may also go up or left, round a wall.'],
    answer: (rows) => costWithout(rows, [UP, LEFT]),
  },
  { mistakes: ['it never moves up.'], answer: (rows) => costWithout(rows, [UP]) },
  { mistakes: ['it never moves left.'], answer: (rows) => costWithout(rows, [LEFT]) },
  {
    mistakes: ['it takes diagonal steps. Only up, down, left and right are allowed.'],
    answer: (rows) => costWith(rows, { moves: 8, corners: 'squeeze' }),
  },
  { mistakes: [FIRST_VISIT], answer: (rows) => alongTwoEdges(rows) },
  { mistakes: [FIRST_VISIT], answer: (rows) => alongTwoEdges(transposed(rows)) },
];

export const ALGOSPOT: Problem = {
  contest: 'algospot',
  shortestSide: 1,
  mostCases: 1,
  sides: ['width', 'height'],
  make,
  mend: (cut) => [withEmptyCorners(cut)],
  plainer: [['1', '0']],
  models: MODELS,
  samples: [
    ['001', '111', '100'],
    ['0111', '1111', '1111', '1110'],
    ['00', '00'],
  ],
};

function make(size: Size, layout: Layout, random: Random, crowded: boolean): Rows {
  const draw = (): Rows => {
    const rubble = crowded && layout === open ? 1 : random.pick([0, 0, 0.1, 0.25]);
    const passage = (): string => (random.chance(rubble) ? '1' : '0');
    return withEmptyCorners(
      layout(size, random).map((row) => row.replaceAll('*', '1').replace(/\./g, passage)),
    );
  };
  // An input has one case, so it must count. Left to chance, few small mazes need a step up or left.
  const canWind = Math.min(size.width, size.height) >= 3 && size.width * size.height <= 400;
  if (crowded || !canWind || random.chance(0.3)) return draw();
  const barred = random.pick([UP, LEFT]);
  for (let tries = 1; ; tries++) {
    const rows = draw();
    if (tries === TRIES || costWithout(rows, [barred]) > costWith(rows, {})) return rows;
  }
}

function endOf(rows: Rows): Point {
  return { x: rows[0].length - 1, y: rows.length - 1 };
}

function withEmptyCorners(rows: Rows): Rows {
  return withCell(withCell(rows, START, '0'), endOf(rows), '0');
}

function costWith(rows: Rows, options: MoveOptions): number {
  return leastCost(parseMap(rows.join('\n'), options).grid, START, endOf(rows));
}

/** The least cost with no step in any of these directions. */
function costWithout(rows: Rows, directions: readonly Point[]): number {
  const links = pointsOf(rows, '01')
    .flatMap((from) => directions.map(({ x, y }) => ({ from, to: { x: from.x + x, y: from.y + y } })))
    .filter(({ to }) => to.x >= 0 && to.y >= 0);
  return costWith(rows, { links: links.map((ends) => ({ ...ends, cost: Infinity, oneWay: true })) });
}

/** A breadth-first search that tries right before down first reaches the end by the top row and the last column. */
function alongTwoEdges(rows: Rows): number {
  const end = endOf(rows);
  return pointsOf(rows, '1').filter(({ x, y }) => y === 0 || x === end.x).length;
}
