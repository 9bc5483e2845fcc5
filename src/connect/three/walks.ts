import type { Board } from '../../grid/board.js';
import type { Settings } from '../../search/driver.js';
import { searchPath } from '../../walk/trip.js';
import type { Terminal } from '../terminals.js';
import { type Leg, startOf } from './links.js';
import type { Plan } from './plan.js';

/** Walks that carry out a plan, and the cell where all three meet, or -1 if they form a chain. */
export interface Walks {
  walks: number[][];
  meeting: number;
}

/** Finds the walks of a plan whose cost is finite. */
export function walksOf(board: Board, terminals: readonly Terminal[], plan: Plan, settings: Settings): Walks {
  const follow = ({ from, ends, door }: Omit<Leg, 'cost'>): number[] => {
    const walk = searchPath(board, from, ends, settings) as number[];
    return door < 0 ? walk : [...walk, door];
  };
  const gather = (places: readonly Terminal[], meeting: number): number[][] =>
    places.map((place) => follow({ from: startOf(board, place), ends: [meeting], door: -1 }));

  if (plan.method === 'direct' || plan.chain.cost === plan.cost) {
    return { walks: plan.chain.legs.map(follow), meeting: -1 };
  }
  if (plan.method === 'three-fields')
    return { walks: gather(terminals, plan.star.cell), meeting: plan.star.cell };
  const onward = follow(plan.together);
  return { walks: [...gather(terminals.slice(0, 2), onward[0]), onward], meeting: onward[0] };
}
