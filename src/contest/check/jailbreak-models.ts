// The usual wrong solutions of Jailbreak. Most add up three fields, from each prisoner and from the outside.
import { parseMap } from '../../formats/text/parse-map.js';
import { field } from '../../queries/field.js';
import { leastCost } from '../../queries/least-cost.js';
import type { Model } from './problem.js';
import { pointsOf, type Rows, ringed, withCell } from './rows.js';

const SHARED_DOOR =
  'a shared door is counted twice or more. Once open it serves both prisoners, so it counts once, ' +
  'also where their ways meet on it.';
const NO_OUTSIDE =
  'there is no way round the outside. The prisoners may leave by different exits and never meet inside. ' +
  'Put a ring of floor round the map.';
const UNREACHED = 'a cell that nobody can reach is taken as the meeting place. Skip such cells.';

/** How a solution goes about it. */
interface Approach {
  /** Where the third search starts: in a ring round the map or, with no ring, on the border or in a corner. */
  outside: 'ring' | 'border' | 'corner';
  /** How often it counts a door on which the three ways meet. */
  meetingDoor: 1 | 2 | 3;
  /** What its tables hold for a cell that a search did not reach. */
  unreached: number;
}

const RIGHT: Approach = { outside: 'ring', meetingDoor: 1, unreached: Infinity };

function modelOf(mistakes: string[], changes: Partial<Approach>): Model {
  return { mistakes, answer: (rows) => leastSum(rows, { ...RIGHT, ...changes }) };
}

export const JAILBREAK_MODELS: Model[] = [
  { mistakes: [SHARED_DOOR], answer: apart },
  modelOf([SHARED_DOOR], { meetingDoor: 2 }),
  modelOf([SHARED_DOOR], { meetingDoor: 3 }),
  modelOf([NO_OUTSIDE], { outside: 'border' }),
  modelOf([NO_OUTSIDE], { outside: 'corner' }),
  modelOf([NO_OUTSIDE, SHARED_DOOR], { outside: 'border', meetingDoor: 3 }),
  modelOf([UNREACHED], { unreached: -1 }),
  modelOf([UNREACHED], { unreached: 0 }),
];

/** Each prisoner's own way out, added up. */
function apart(rows: Rows): number {
  const { grid, markers } = parseMap(rows.join('\n'));
  return leastCost(grid, markers.$[0], 'outside') + leastCost(grid, markers.$[1], 'outside');
}

function leastSum(given: Rows, { outside, meetingDoor, unreached }: Approach): number {
  const rows = outside === 'ring' ? ringed(given, '.') : given;
  const { grid, markers } = parseMap(rows.join('\n'));
  const corner = { x: 0, y: 0 };
  const fields = [
    ...markers.$.map((prisoner) => field(grid, prisoner)),
    // A search from the corner starts there whatever it holds.
    outside === 'corner'
      ? field(parseMap(withCell(rows, corner, '.').join('\n')).grid, corner)
      : field(grid, 'outside'),
  ];
  return pointsOf(rows, '.#$').reduce((least, point) => {
    const costs = fields.map((costs) => costs.at(point)).map((cost) => (cost < Infinity ? cost : unreached));
    const surplus = rows[point.y][point.x] === '#' ? 3 - meetingDoor : 0;
    return Math.min(least, costs[0] + costs[1] + costs[2] - surplus);
  }, Infinity);
}
