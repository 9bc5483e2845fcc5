// The searches of the Budget tab.
import { InputError } from '../../src/base/checks.js';
import { type Grid, leastCost, type TradeOffOptions, tradeOffs } from '../../src/index.js';
import { placeOf } from '../model/places.js';
import { gridOf, type Setup } from '../model/setup.js';
import { PLAIN } from '../model/terrain.js';
import { overlayOf, type Result, remark, type TradeOff } from './answer.js';
import { chosenBy } from './budget.js';
import { noRoute } from './no-way.js';

export function budgetResult(grid: Grid, setup: Setup, onProgress: (share: number) => void): Result {
  try {
    const routes = routesOf(grid, setup, { onProgress });
    if (routes.length === 0) return { kind: 'report', report: noRoute(grid, setup) };
    routes[chosenBy(routes, setup.budget)] = bestWalk(setup) as TradeOff;
    return { kind: 'trade-offs', routes, budget: setup.budget };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return remark(
      'Too many trade-offs',
      'They would not fit in memory. Move the two places closer together.',
    );
  }
}

/**
 * The walk for the setup's budget, by the very query of its exported map. The search for all budgets at once may have taken
 * another that is just as good.
 */
export function bestWalk(setup: Setup): TradeOff | undefined {
  return routesOf(gridOf(setup), setup, { maxToll: tollLimitOf(setup) ?? undefined }).at(-1);
}

/** The setup's budget, raised to the least toll that gets through. */
export function tollLimitOf(setup: Setup): number | null {
  const { terrain, links, from, to, budget } = setup;
  const tollsAlone = gridOf({
    ...setup,
    terrain: { ...terrain, frictions: terrain.frictions.map(() => PLAIN) },
    friction: 0,
    links: links.map((link) => (link.cost < Infinity ? { ...link, cost: 0 } : link)),
  });
  const least = leastCost(tollsAlone, placeOf(setup, from), placeOf(setup, to));
  return least < Infinity ? Math.max(least, budget ?? 0) : budget;
}

function routesOf(grid: Grid, setup: Setup, options: TradeOffOptions): TradeOff[] {
  return tradeOffs(grid, placeOf(setup, setup.from), placeOf(setup, setup.to), options).map(
    ({ toll, travel, length, path, opened }) => ({
      toll,
      travel,
      length,
      overlay: overlayOf(grid, [path], opened),
    }),
  );
}
