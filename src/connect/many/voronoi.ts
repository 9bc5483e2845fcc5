import { type Settings, searchAll } from '../../search/run.js';
import type { Costs, Tree } from '../../search/search.js';
import { tilesNeed } from '../../search/tiles/tiles.js';
import type { Clock } from '../graph/clock.js';
import { IntList } from '../graph/int-list.js';
import type { Instance } from './instance.js';
import type { Partition } from './quotient.js';

/** Up to this many cells the search needs no WebAssembly, so that ties fall the same way with and without it. */
const SMALL = 2 ** 18;
/** With fewer cells than this for each centre, and all at once, the tiles are far slower than single cells. */
const ROOM = 2000;

/** Voronoi regions: each cell goes to the nearest centre, by one search from all of them. */
export class Voronoi implements Partition {
  readonly terminals: number;
  readonly members: Int32Array;
  readonly starts: Int32Array;
  readonly field: Costs;
  private readonly tree: Tree;
  /** The cells of the centres, after a blank; and the centre that each is in. */
  private readonly sources: number[];
  private readonly centres: Int32Array;
  /** For each cell, the source where its way home ends, or 0. */
  private readonly homes: Int32Array;

  /**
   * The centres are the sites and then the `seeds`. Those of each row start `delay` later than those of the row before.
   * That bends the borders a little, and makes one wave of the search, where thousands at once would be far slower.
   */
  constructor(
    private readonly instance: Instance,
    { seeds, radius, delay }: { seeds: readonly number[]; radius: number; delay: number },
    private readonly clock: Clock,
  ) {
    const { board, sites } = instance;
    const { shape } = board;
    this.terminals = sites.length;
    this.homes = new Int32Array(shape.size);
    const taken = new Set(sites.flat());
    const given = sites.concat([...new Set(seeds)].flatMap((cell) => (taken.has(cell) ? [] : [[cell]])));
    const centres = given.map((centre) => centre.filter((cell) => instance.toll(cell) <= radius));
    const cells = centres.flat();
    this.sources = [-1, ...cells];
    this.centres = Int32Array.from([-1, ...centres.flatMap((centre, index) => centre.map(() => index))]);
    for (const [rank, cell] of cells.entries()) this.homes[cell] = rank + 1;
    const costs = cells.map((cell) => instance.toll(cell) + delay * shape.y(cell));
    const limit = radius + cells.reduce((latest, cell) => Math.max(latest, delay * shape.y(cell)), 0);
    const isCrowded = delay === 0 && centres.length * ROOM > shape.size;
    const engine = shape.size > SMALL && !isCrowded && tilesNeed(board) === null ? 'tiles' : 'buckets';
    const settings: Settings = { engine, limit, way: 'both', onProgress: () => clock.check() };
    clock.spend(16 * cells.length);
    this.field = searchAll(board, { cells, costs }, settings, 'tree');
    this.tree = this.field.tree as Tree;
    this.traceAll();
    // A counting sort of the border cells. Counts become the ends of ranges, which are filled from the back.
    const borders = this.findBorders();
    this.members = new Int32Array(borders.length);
    this.starts = new Int32Array(centres.length + 1);
    for (const cell of borders) this.starts[this.partOf(cell)]++;
    for (let part = 0; part < centres.length; part++) this.starts[part + 1] += this.starts[part];
    for (const cell of borders) this.members[--this.starts[this.partOf(cell)]] = cell;
  }

  partOf(cell: number): number {
    return this.centres[this.homes[cell]];
  }

  walkHome(start: number): number[] {
    const home = this.sources[this.homes[start]];
    const walk = [start];
    for (let cell = start; cell !== home; walk.push(cell)) cell = this.tree.previous(cell);
    return walk;
  }

  costHome(cell: number): number {
    const home = this.sources[this.homes[cell]];
    return this.field.at(cell) - (this.field.at(home) - this.instance.toll(home));
  }

  /** Gives every reached cell its home. */
  private traceAll(): void {
    const { homes, tree, clock } = this;
    const trail = new IntList();
    this.field.forEach((start) => {
      let cell = start;
      for (; homes[cell] === 0; cell = tree.previous(cell)) trail.push(cell);
      while (trail.length > 0) homes[trail.items[--trail.length]] = homes[cell];
      clock.spend(6);
    });
  }

  /** The cells that may have a step to a later region. */
  private findBorders(): Int32Array {
    const { homes, centres } = this;
    const { shape, links } = this.instance.board;
    const offsets = Int32Array.from(shape.offsets.slice(0, shape.directions));
    const borders = new IntList();
    this.field.forEach((cell) => {
      let latest = 0;
      for (let direction = 0; direction < offsets.length; direction++)
        if (homes[cell + offsets[direction]] > latest) latest = homes[cell + offsets[direction]];
      if (centres[latest] > centres[homes[cell]] || links.irregular?.[cell]) borders.push(cell);
    });
    return borders.view();
  }
}
