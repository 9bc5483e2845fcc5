// The sums and ways that both Jailbreak methods are told from. They come of the library's public queries alone.
import { tieLimit } from '../../src/base/ties.js';
import { type Field, field, type Grid, type Place, type Point, type Route, route } from '../../src/index.js';
import { placeOf } from '../model/places.js';
import { labelsAsked, OUTSIDE, type Setup } from '../model/setup.js';
import { indexOf, pointAt } from '../model/terrain.js';

/** Three places on a grid: two prisoners, and then the outside or another place. Cells are row-major indices. */
export class Prison {
  readonly labels: string[];
  readonly places: (Point | typeof OUTSIDE)[];
  /** The field from each place. */
  readonly costs: Float64Array[];
  readonly #fields: Field[];
  readonly #tolls: Float64Array;

  /** It clears the tolls of the places' own cells in `grid`, since `connect` does not charge those. */
  constructor(
    readonly grid: Grid,
    setup: Setup,
  ) {
    const { cells, tolls } = setup.terrain;
    this.#tolls = Float64Array.from(cells, (kind) => tolls[kind]);
    for (const pin of setup.places) {
      grid.set(pin, { toll: 0 });
      this.#tolls[indexOf(grid, pin)] = 0;
    }
    this.labels = labelsAsked(setup);
    this.places = this.labels.map((label) => placeOf(setup, label));
    this.#fields = this.places.map((place) => field(grid, place));
    this.costs = this.#fields.map((costs) => costs.toArray());
  }

  /** Whether the third place is the outside. */
  get escapes(): boolean {
    return this.places[2] === OUTSIDE;
  }

  toll(cell: number): number {
    return this.#tolls[cell];
  }

  /** The first `count` fields added up, with each cell's own toll paid only once. */
  sums(count: number): Float64Array {
    const fields = this.costs.slice(0, count);
    return this.#tolls.map((toll, cell) =>
      toll === Infinity ? toll : fields.reduce((sum, costs) => sum + (costs[cell] - toll), toll),
    );
  }

  /** One more search, from each cell that has a starting cost. */
  searchFrom(starts: Float64Array): Float64Array {
    const sources: (Point & { cost: number })[] = [];
    starts.forEach((cost, cell) => {
      if (cost < Infinity) sources.push({ ...pointAt(this.grid, cell), cost });
    });
    return field(this.grid, sources).toArray();
  }

  /** The two must be joined. */
  route(from: Place, to: Place): Route {
    return route(this.grid, from, to) as Route;
  }

  /**
   * The cell with the least total, or -1 if all are Infinity. Free floor makes many tie. Of those it takes the
   * one with the least walking, which is where the ways come together.
   */
  bestMeeting(totals: Float64Array): number {
    const least = totals.reduce((a, b) => Math.min(a, b));
    if (least === Infinity) return -1;
    const limit = tieLimit(least);
    const counters = this.#fields.map((costs) => stepCounter(this.grid, costs));
    const best = { cell: -1, steps: Infinity };
    totals.forEach((total, cell) => {
      if (total > limit) return;
      const steps = counters.reduce((sum, stepsTo) => sum + stepsTo(cell), 0);
      if (steps < best.steps) Object.assign(best, { cell, steps });
    });
    return best.cell;
  }
}

/** Counts the steps of a field's way to a cell. It remembers, so all the cells together take O(cells). */
function stepCounter(grid: Grid, costs: Field): (cell: number) => number {
  const steps = new Int32Array(grid.width * grid.height).fill(-1);
  return (cell) => {
    const uncounted: number[] = [];
    let known = cell;
    while (steps[known] < 0) {
      const before = costs.next(pointAt(grid, known));
      if (before === null) steps[known] = 0;
      else {
        uncounted.push(known);
        known = indexOf(grid, before);
      }
    }
    for (const [rank, passed] of uncounted.entries()) steps[passed] = steps[known] + uncounted.length - rank;
    return steps[cell];
  };
}
