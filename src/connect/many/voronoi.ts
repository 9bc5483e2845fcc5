import type { Board } from '../../grid/board.js';
import { IN_PAGE } from '../../grid/codes.js';
import { settingsOf } from '../../queries/options.js';
import { searchAll } from '../../search/all-costs.js';
import { tilesNeed } from '../../search/engines/tiles/tile-search.js';
import type { Costs } from '../../search/search.js';
import { CheapestTree } from '../../walk/tree.js';
import type { Clock } from '../graph/clock.js';
import { IntList } from '../graph/int-list.js';
import type { Instance } from './instance.js';
import type { Partition } from './quotient.js';

/** Voronoi regions: each cell goes to the nearest centre, by one search from all of them. */
export class Voronoi implements Partition {
  readonly terminals: number;
  readonly members: Int32Array;
  readonly starts: Int32Array;
  readonly field: Costs;
  private readonly tree: CheapestTree;
  /** For each cell, 1 + its centre, or 0. */
  private readonly owners: Int32Array;

  /** The centres are the sites and then the `seeds`. */
  constructor(
    instance: Instance,
    seeds: readonly number[],
    radius: number,
    private readonly clock: Clock,
  ) {
    const { board, sites } = instance;
    const { shape } = board;
    this.terminals = sites.length;
    this.owners = new Int32Array(shape.size);
    const taken = new Set(sites.flat());
    const given = sites.concat([...new Set(seeds)].flatMap((cell) => (taken.has(cell) ? [] : [[cell]])));
    const centres = given.map((centre) => centre.filter((cell) => instance.toll(cell) <= radius));
    const cells = centres.flat();
    for (const [index, centre] of centres.entries()) for (const cell of centre) this.owners[cell] = index + 1;
    const costs = cells.map((cell) => instance.toll(cell));
    const sources = { cells, costs };
    // These two list their cells in the same order. Their work differs, so it is counted below, by the cell.
    const engine = tilesNeed(board) === null ? 'tiles' : 'buckets';
    this.field = searchAll(board, sources, {
      ...settingsOf(board, { engine }),
      limit: radius,
      way: 'both',
      onProgress: () => clock.look(),
    });
    this.tree = new CheapestTree(board.snapshot(), this.field, sources, 'both');
    this.traceAll();
    // A counting sort of the border cells. Counts become the ends of ranges, which are filled from the back.
    const borders = this.findBorders(board);
    this.members = new Int32Array(borders.length);
    this.starts = new Int32Array(centres.length + 1);
    for (const cell of borders) this.starts[this.partOf(cell)]++;
    for (let part = 0; part < centres.length; part++) this.starts[part + 1] += this.starts[part];
    for (const cell of borders) this.members[--this.starts[this.partOf(cell)]] = cell;
  }

  partOf(cell: number): number {
    return this.owners[cell] - 1;
  }

  walkHome(start: number): number[] {
    const walk: number[] = [];
    for (let cell = start; cell >= 0; cell = this.tree.previous(cell)) walk.push(cell);
    return walk;
  }

  costHome(cell: number): number {
    return this.field.at(cell);
  }

  /** Gives every reached cell its owner. */
  private traceAll(): void {
    const { owners, tree, clock } = this;
    const trail = new IntList();
    this.field.forEach((start) => {
      let cell = start;
      for (; owners[cell] === 0; cell = tree.previous(cell)) trail.push(cell);
      while (trail.length > 0) owners[trail.items[--trail.length]] = owners[cell];
      clock.spend(6);
    });
  }

  /** The cells that may have a step to a later region. */
  private findBorders(board: Board): Int32Array {
    const { shape } = board;
    const { owners, clock } = this;
    const { offsets, directions, floorSize } = shape;
    const hasMarks = board.hasLinks || shape.wrapsX || shape.wrapsY;
    const hasFloors = shape.depth > 1;
    const borders = new IntList();
    this.field.forEach((cell) => {
      const owner = owners[cell];
      let later = hasMarks && board.mark(cell) !== 0;
      if (hasFloors) later ||= owners[cell - floorSize] > owner || owners[cell + floorSize] > owner;
      for (let direction = 0; direction < directions && !later; direction++) {
        const next =
          direction < 8 ? cell + offsets[8 * (cell & IN_PAGE) + direction] : shape.step(cell, direction);
        later = owners[next] > owner;
      }
      if (later) borders.push(cell);
      clock.spend(1);
    });
    return borders.view();
  }
}
