import { complete, inSlices, type Job, QUANTUM } from '../base/job.js';
import { IN_PAGE } from '../grid/codes.js';
import type { Sources } from '../grid/places.js';
import type { View } from '../grid/view.js';
import { NO_PARENT, TileParents } from '../search/engines/tiles/parents.js';
import { tilesNeed } from '../search/engines/tiles/tile-search.js';
import { PagedCosts } from '../search/memory/paged-costs.js';
import { PagedIntegers } from '../search/memory/paged-integers.js';
import type { Costs } from '../search/search.js';
import { type Filter, GridSteps, listArrivals, opposite, type Way } from '../steps/steps.js';
import { isPlain, leastRate } from '../steps/traits.js';

/** In place of a parent: the cell is a source that no other way reaches for less. No cell that is open has the number 0. */
const ROOT = -1;
const UNKNOWN = 0;

/**
 * A cheapest way back from every reached cell, worked out from the costs alone, so that it is the same on every engine.
 * A cell's parent is the first of its neighbours that costs less and accounts for its cost exactly. Where there is none, as on
 * free floor, it is the one from which the way back has the fewest steps.
 */
export class CheapestTree implements Filter {
  /** `ROOT` on the roots. */
  private starts: PagedIntegers | undefined;
  private readonly byTiles: TileParents | null;
  /** A search wanders over free floor, so there all ways are best found at once. So are those of a slope function. */
  private readonly takesFewest: boolean;
  /** The parents on the ways with the fewest steps. */
  private fewest: PagedIntegers | undefined;
  private steps: GridSteps | undefined;
  /** The cost of the cell whose parent is being looked for. */
  private here = Infinity;

  /** `view` must be a snapshot. */
  constructor(
    private readonly view: View,
    private readonly costs: Costs,
    private readonly sources: Sources,
    private readonly way: Way,
  ) {
    this.takesFewest = view.ground.frictionless || typeof view.shape.rules.slope === 'function';
    this.byTiles =
      costs instanceof PagedCosts && tilesNeed(view) === null ? new TileParents(view, costs, way) : null;
  }

  /** The cell before `cell`; -1 at a source and where unreachable. */
  previous(cell: number): number {
    if (this.takesFewest) return this.byFewestSteps(cell);
    this.starts ??= complete(this.roots([]));
    if (this.starts.get(cell) === ROOT || this.costs.at(cell) === Infinity) return ROOT;
    return this.cheaperParent(cell) || this.byFewestSteps(cell);
  }

  /** Does now, with pauses, any long work that `previous` might have to do. */
  *workAhead(): Job<void> {
    if (leastRate(this.view) === 0) this.fewest = yield* this.breadthFirst();
    if (!this.takesFewest) this.starts = yield* this.roots([]);
  }

  wants(cell: number): boolean {
    return this.costs.at(cell) < this.here;
  }

  private cheaperParent(cell: number): number {
    if (this.byTiles !== null && this.view.mark(cell) === 0) {
      const direction = this.byTiles.directionOf(cell);
      if (direction !== NO_PARENT) return this.view.shape.step(cell, direction);
    }
    this.steps ??= new GridSteps(this.view, opposite(this.way));
    const { steps, costs } = this;
    this.here = costs.at(cell);
    const count = listArrivals(steps, this.way, cell, this);
    for (let step = 0; step < count; step++) {
      if (costs.at(steps.cells[step]) + steps.costs[step] === this.here) return steps.cells[step];
    }
    return UNKNOWN;
  }

  private byFewestSteps(cell: number): number {
    this.fewest ??= complete(this.breadthFirst());
    return this.fewest.get(cell) || ROOT;
  }

  /** Parents with only the roots filled in, which are added to `found`. */
  private *roots(found: number[]): Job<PagedIntegers> {
    const { cells, costs } = this.sources;
    const parents = new PagedIntegers(this.view.shape);
    yield* inSlices(cells.length, 8 * QUANTUM, (from, to) => {
      for (let rank = from; rank < to; rank++) {
        if (this.costs.at(cells[rank]) !== costs[rank]) continue;
        parents.set(cells[rank], ROOT);
        found.push(cells[rank]);
      }
    });
    return parents;
  }

  /** O(cells reached). */
  private *breadthFirst(): Job<PagedIntegers> {
    const { costs, view } = this;
    const steps = new GridSteps(view, this.way);
    let front: number[] = [];
    const parents = yield* this.roots(front);
    const unseen = { wants: (cell: number): boolean => parents.get(cell) === UNKNOWN };
    const amongDoors = isPlain(view) && view.ground.frictionless && view.shape.moves === 4;
    for (let done = 0; front.length > 0; ) {
      const ahead: number[] = [];
      for (const cell of front) {
        if (amongDoors) this.adoptAmongDoors(cell, parents, ahead);
        const count = amongDoors ? 0 : steps.list(cell, unseen);
        const here = count > 0 ? costs.at(cell) : 0;
        for (let step = 0; step < count; step++) {
          const next = steps.cells[step];
          const cost = here + steps.costs[step];
          if (cost !== costs.at(next) || cost === Infinity || !unseen.wants(next)) continue;
          if (!this.takesFewest && (this.cheaperParent(next) || cell) !== cell) continue;
          parents.set(next, cell);
          ahead.push(next);
        }
        if (++done % QUANTUM === 0) yield;
      }
      front = ahead;
    }
    return parents;
  }

  /** The same for one cell, sooner, where each of its four steps costs only a toll. */
  private adoptAmongDoors(cell: number, parents: PagedIntegers, ahead: number[]): void {
    const { costs, view } = this;
    const { offsets } = view.shape;
    const here = costs.at(cell);
    for (let direction = 0; direction < 4; direction++) {
      const next = cell + offsets[8 * (cell & IN_PAGE) + direction];
      if (parents.get(next) !== UNKNOWN) continue;
      const cost = costs.at(next);
      if (
        cost === Infinity ||
        cost < here ||
        cost !== here + view.toll(this.way === 'backwards' ? cell : next)
      )
        continue;
      parents.set(next, cell);
      ahead.push(next);
    }
  }
}
