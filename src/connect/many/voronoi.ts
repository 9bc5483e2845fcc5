import type { Board } from '../../grid/board.js';
import { PAGE_BITS } from '../../grid/codes.js';
import { settingsOf } from '../../queries/options.js';
import { pagedEngineFor, searchAll } from '../../search/all-costs.js';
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
    // Both of its engines list their cells in the same order. Their work differs, so it is counted below, by the cell.
    const engine = pagedEngineFor(board);
    this.field = searchAll(board, sources, {
      ...settingsOf(board, { engine }),
      limit: radius,
      way: 'both',
      onProgress: () => clock.look(),
    });
    this.tree = new CheapestTree(board.snapshot(), this.field, sources, 'both');
    const pages = this.traceAll();
    // A counting sort of the border cells. Counts become the ends of ranges, which are filled from the back.
    const borders = this.findBorders(board, pages);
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

  /** Gives every reached cell its owner, and returns the pages that have any. */
  private traceAll(): number[] {
    const { owners, tree, clock } = this;
    const trail = new IntList();
    const pages: number[] = [];
    let lastPage = -1;
    this.field.forEach((start) => {
      if (start >> PAGE_BITS !== lastPage) {
        lastPage = start >> PAGE_BITS;
        pages.push(lastPage);
      }
      clock.spend(6);
      if (owners[start] !== 0) return;
      let cell = tree.previous(start);
      for (; owners[cell] === 0; cell = tree.previous(cell)) trail.push(cell);
      owners[start] = owners[cell];
      while (trail.length > 0) owners[trail.items[--trail.length]] = owners[cell];
    });
    return pages;
  }

  /** The cells that may have a step to a later region. */
  private findBorders(board: Board, pages: readonly number[]): Int32Array {
    const { shape } = board;
    const { owners, clock } = this;
    const { offsets, directions, floorSize, pageLength } = shape;
    const hasMarks = board.hasLinks || shape.wrapsX || shape.wrapsY;
    const near = Math.min(directions, 8);
    const hasFloors = shape.depth > 1;
    const borders = new IntList();
    for (const page of pages) {
      let reached = 0;
      for (let place = 0, cell = page << PAGE_BITS; place < pageLength; place++, cell++) {
        const owner = owners[cell];
        if (owner === 0) continue;
        reached++;
        let later = hasMarks && board.mark(cell) !== 0;
        if (hasFloors) later ||= owners[cell - floorSize] > owner || owners[cell + floorSize] > owner;
        // Its top bit is set once a neighbour has a higher owner. That takes no branch.
        let signs = 0;
        for (let at = 8 * place, end = at + near; at < end; at++)
          signs |= owner - owners[(cell + offsets[at]) | 0];
        for (let direction = near; direction < directions; direction++)
          signs |= owner - owners[shape.step(cell, direction)];
        if (later || signs < 0) borders.push(cell);
      }
      clock.spend(reached);
    }
    return borders.view();
  }
}
