import type { Workspace } from '../../memory/workspace.js';
import type { Query, Search } from '../../search.js';
import type { EngineEntry } from '../choose.js';
import { ARRIVED, Bitboard } from './bitboard.js';

/** Work between two looks at how far the first flood has come. */
const SLICE = 256;

/**
 * The cost between two cells, by a flood from each that covers about half the ground that one would.
 *
 * The flood from the target goes first, and ends with the level that takes it half way. Every way to the
 * target crosses the walls that it would have entered next, and from each of those costs that level more.
 * So the flood from the source need only come to one of them.
 */
export class BothEnds implements Search {
  cost = Infinity;
  private flood: Bitboard;
  private turned = false;
  /** What the whole way costs more than the present flood finds. */
  private rest: number;

  constructor(
    private readonly workspace: Workspace,
    private readonly query: Query,
  ) {
    const { view } = workspace;
    const { sources, targets } = query;
    // Walked backward, a way pays the toll of its source and not that of its target.
    this.rest = sources.costs[0] - view.toll(sources.cells[0]);
    const back = { cells: targets, costs: [view.toll(targets[0])] };
    this.flood = new Bitboard(workspace, {
      ...query,
      sources: back,
      targets: sources.cells,
      limit: query.limit - this.rest,
    });
  }

  advance(work: number): boolean {
    for (let done = 0; done < work; done += SLICE) {
      if (this.flood.advance(SLICE)) {
        this.cost = this.flood.cost + this.rest;
        return true;
      }
      if (!this.turned && this.isHalfWay()) this.turnRound();
    }
    return false;
  }

  private isHalfWay(): boolean {
    const { shape } = this.workspace.view;
    const [from] = this.query.sources.cells;
    const [to] = this.query.targets;
    return (
      this.flood.kernel.hasBeenNear(
        (shape.x(from) + shape.x(to)) >> 1,
        (shape.y(from) + shape.y(to)) >> 1,
      ) === 1
    );
  }

  private turnRound(): void {
    const { workspace, query, flood } = this;
    const level = flood.kernel.level.value;
    if (flood.kernel.flood(2 ** 30, level) === ARRIVED) {
      flood.cost = level;
      return;
    }
    this.turned = true;
    this.rest = level;
    flood.kernel.turnRound();
    this.flood = new Bitboard(workspace, { ...query, targets: [], limit: query.limit - this.rest }, true);
  }
}

/** The engine that finds a query's cost: the one that was chosen, or this in place of the bitboard. */
export function forCostAlone(engine: EngineEntry, { sources, targets }: Query): EngineEntry {
  if (engine.name !== 'bitboard' || targets.length !== 1 || sources.cells.length !== 1) return engine;
  return { ...engine, start: (workspace, query) => new BothEnds(workspace, query) };
}
