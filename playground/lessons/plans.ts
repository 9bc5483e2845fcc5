// The two ways of joining three places, each as named ways and the sum of their costs.
import { tieLimit } from '../../src/base/ties.js';
import type { Route } from '../../src/index.js';
import { OUTSIDE } from '../model/setup.js';
import { indexOf, pointAt } from '../model/terrain.js';
import type { Way } from '../work/answer.js';
import { amount } from '../work/words.js';
import type { Prison } from './prison.js';

export interface Plan {
  ways: Way[];
  /** What the ways pay more than once for the door on which they meet. */
  repeated: number;
  cost: number;
  /** The cell where they meet, or -1. */
  meeting: number;
}

/** Each prisoner goes to the third place alone. */
export function apart(prison: Prison): Plan {
  const ways = [0, 1].map((rank) => {
    const found = prison.route(prison.places[rank], prison.places[2]);
    const way = wayOf(prison, `${prison.labels[rank]} alone`, found, prison.escapes);
    // At an exit, the number stands where the prisoner's field has it.
    return prison.escapes ? way : { ...way, labelled: way.cells[0] };
  });
  return planOf(ways, 0, -1);
}

/** The first `count` places come to a cell. */
export function gathering(prison: Prison, count: number, meeting: number): Plan {
  const ways = prison.places.slice(0, count).map((place, rank) => {
    const found = prison.route(place, pointAt(prison.grid, meeting));
    const name = place === OUTSIDE ? 'Outside' : prison.labels[rank];
    return wayOf(prison, name, { ...found, path: found.path.toReversed() }, place === OUTSIDE);
  });
  return planOf(ways, (count - 1) * prison.toll(meeting), meeting);
}

/** The prisoners, who have met, go on to the third place. */
export function goingOn(prison: Prison, { ways, repeated, meeting }: Plan): Plan {
  const found = prison.route(pointAt(prison.grid, meeting), prison.places[2]);
  return planOf([...ways, wayOf(prison, 'Together', found, prison.escapes)], repeated, meeting);
}

function wayOf({ grid }: Prison, name: string, { path, cost }: Route, leaves: boolean): Way {
  const cells = Int32Array.from(path, (point) => indexOf(grid, point));
  return { name, cost, cells, leaves, labelled: cells[cells.length - 1] };
}

function planOf(ways: Way[], repeated: number, meeting: number): Plan {
  return { ways, repeated, meeting, cost: ways.reduce((sum, { cost }) => sum + cost, -repeated) };
}

export function isCheaper(cost: number, other: number): boolean {
  return tieLimit(cost) < other;
}

/** The doors on a plan's ways, each once, and those that more than one way opens. */
export function doorsOf(prison: Prison, { ways }: Plan): { opened: number[]; shared: number[] } {
  const opened = new Set<number>();
  const shared = new Set<number>();
  for (const { cells } of ways) {
    for (const cell of cells) {
      if (prison.toll(cell) > 0) (opened.has(cell) ? shared : opened).add(cell);
    }
  }
  return { opened: [...opened], shared: [...shared] };
}

/** `2 + 2 − 1 = 3`. Where the numbers as shown miss by their rounding, the sign says so. */
export function equation(terms: readonly number[], less: number, total: number): string {
  const shown = terms.reduce((sum, term) => sum + Number(amount(term)), -Number(amount(less)));
  const sign = amount(shown) === amount(total) ? '=' : '≈';
  return `${terms.map(amount).join(' + ')}${less > 0 ? ` − ${amount(less)}` : ''} ${sign} ${amount(total)}`;
}

export function sumOf({ ways, repeated, cost }: Plan): string {
  const terms = ways.map((way) => way.cost);
  return equation(terms, repeated, cost);
}
