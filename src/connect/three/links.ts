import type { Board } from '../../grid/board.js';
import { freeSources, Outside, type Sources } from '../../grid/places.js';
import type { Costs } from '../../search/search.js';
import { GridSteps } from '../../steps/steps.js';
import type { Terminal } from '../terminals.js';

/** The cheapest way from a field's sources to a place, less the toll of the place's own cell. */
export interface Leg {
  cost: number;
  from: Sources;
  /** Where the way ends: any of these will do. */
  ends: readonly number[];
  /** If the way ends beside the place, the place's cell that one more step enters. Otherwise -1. */
  door: number;
}

/** Two legs that join three places with one of them in the middle. */
export interface Chain {
  cost: number;
  legs: Leg[];
}

/** A place as the start of a search. Coming in from outside pays the border cell's toll. */
export function startOf(board: Board, terminal: Terminal): Sources {
  return terminal.outside ? new Outside(board) : freeSources(terminal.cells);
}

/** A field's cost at a cell, without the cell's toll. A field has paid that unless it starts there. */
export function beforeToll(cost: number, toll: number): number {
  return Math.max(cost - toll, 0);
}

/** Reads the leg to a place off `field`, the costs from `from`. */
export function legTo(board: Board, from: Sources, field: Costs, { cells, outside }: Terminal): Leg {
  let cost = Infinity;
  for (const cell of cells) cost = Math.min(cost, field.at(cell));
  let leg: Leg = { cost, from, ends: cells, door: -1 };
  const doors = outside ? [] : cells.filter((cell) => board.toll(cell) > 0);
  if (doors.length === 0) return leg;
  const steps = new GridSteps(board, 'both');
  // A toll is left out by stopping a step short: to subtract a large one would lose the small digits.
  for (const door of doors) {
    const count = steps.list(door);
    for (let step = 0; step < count; step++) {
      const beside = steps.cells[step];
      cost = field.at(beside) + steps.travels[step];
      if (cost < leg.cost) leg = { cost, from, ends: [beside], door };
    }
  }
  return leg;
}

/** The best chain: the cheapest two of the three legs between the places. */
export function bestChain(legs: Leg[]): Chain {
  const best = legs.sort((a, b) => a.cost - b.cost || 0).slice(0, 2);
  return { cost: best[0].cost + best[1].cost, legs: best };
}
