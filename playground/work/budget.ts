import { tieLimit } from '../../src/base/ties.js';
import { count } from '../../src/formats/lines.js';
import type { Report, TradeOff } from './answer.js';
import { amount } from './words.js';

/** The index of the best route that a budget buys, or of the first if it buys none. */
export function chosenBy(routes: readonly TradeOff[], budget: number | null): number {
  const limit = tieLimit(budget ?? 0);
  return Math.max(
    0,
    routes.findLastIndex(({ toll }) => toll <= limit),
  );
}

/** Whether each route's toll is just its number of walls, so that a budget can be told in walls. */
export function countsWalls(routes: readonly TradeOff[]): boolean {
  return routes.every(({ toll, overlay }) => toll === overlay.opened?.length);
}

export function budgetReport(routes: readonly TradeOff[], budget: number | null): Report {
  const chosen = chosenBy(routes, budget);
  const { toll, travel, length, overlay } = routes[chosen];
  const next = routes[chosen + 1];
  const name = countsWalls(routes) ? 'budget' : 'toll budget';
  const walls = count(overlay.opened?.length ?? 0, 'wall');
  const steps = count((overlay.paths?.[0].length ?? 1) - 1, 'step');
  const verdict =
    budget !== null && toll > tieLimit(budget)
      ? `A ${name} of ${amount(budget)} is too small: the least that gets through is ${amount(toll)}, and this is its walk.`
      : `This is the best walk for a ${name} of ${amount(toll)}.`;
  const outlook = next
    ? `A ${name} of ${amount(next.toll)} buys a better one.`
    : 'More would buy nothing better.';
  return {
    headline: countsWalls(routes) ? `${walls}, ${steps}` : `Toll ${amount(toll)}: ${walls}, ${steps}`,
    sentence: `${verdict} ${outlook}`,
    facts: [
      ['Tolls', amount(toll)],
      ['Friction', amount(travel)],
      ['Distance', amount(length)],
    ],
    overlay,
  };
}
