import { Groups } from './groups.js';
import type { Territories } from './territories.js';

/** A step between two territories, and the cost of the route between their places that takes it. */
interface Bridge {
  cost: number;
  from: number;
  to: number;
}

/** The walks of a least spanning tree of routes between pairs of places, and a bound on any network. */
export interface Spanning {
  walks: number[][];
  lowerBound: number;
}

/** Mehlhorn's construction: Kruskal's tree over the cheapest bridge between each two territories. */
export function spanningOf(territories: Territories): Spanning {
  const { terminals, overlaps, highestToll, grain } = territories;
  const { bridges, exits } = bridgesOf(territories);
  const groups = new Groups(terminals.length);
  const chosen = bridges
    .sort((a, b) => a.cost - b.cost)
    .filter(({ from, to }) => groups.merge(placeOf(territories, from), placeOf(territories, to)));
  const longest = chosen.at(-1)?.cost ?? 0;
  // A tour around the best network passes every place. It pays everything twice, and a toll once more
  // for each branch that starts there.
  const halfTour = chosen.reduce((sum, { cost }) => sum + cost / 2, longest / 2);
  const byTour = halfTour - Math.max(0, overlaps.count - 2) * (highestToll / 2);
  const byExits = exits.reduce((sum, exit) => (exit < Infinity ? sum + exit : sum), 0);
  return {
    walks: chosen.map(({ from, to }) =>
      territories.walkHome(from).reverse().concat(territories.walkHome(to)),
    ),
    lowerBound: grain.roundUp(Math.max(longest, byTour, byExits)),
  };
}

function placeOf({ overlaps, owners }: Territories, cell: number): number {
  return overlaps.leader(owners[cell] - 1);
}

/** The bridges, and for each place the least that a network must spend inside its territory to leave it. */
function bridgesOf(territories: Territories): { bridges: Bridge[]; exits: Float64Array } {
  const { terminals, costs } = territories;
  const borders = territories.borders.view();
  const cheapest = new Map<number, Bridge>();
  const exits = new Float64Array(terminals.length).fill(Infinity);
  for (let index = 0; index < borders.length; index += 2) {
    const from = borders[index];
    const to = borders[index + 1];
    const [here, there] = [placeOf(territories, from), placeOf(territories, to)];
    if (here === there) continue;
    const half = territories.travel(from, to) / 2;
    const near = costs[from] + territories.toll(from) + half;
    const far = costs[to] + territories.toll(to) + half;
    exits[here] = Math.min(exits[here], near);
    exits[there] = Math.min(exits[there], far);
    const pair = Math.min(here, there) * terminals.length + Math.max(here, there);
    if (near + far < (cheapest.get(pair)?.cost ?? Infinity))
      cheapest.set(pair, { cost: near + far, from, to });
  }
  return { bridges: [...cheapest.values()], exits };
}
