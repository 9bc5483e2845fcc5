/** A node has `2 ** BITS` children. */
const BITS = 7;

interface Level {
  least: Float64Array;
  most: Float64Array;
  /** 1 where a cell under the node has changed since the node was worked out. */
  stale: Uint8Array;
}

/** Writes the least and the most of the values of the cells from `first` to just before `end`, at `node`. */
export type Scan = (first: number, end: number, level: Pick<Level, 'least' | 'most'>, node: number) => void;

/**
 * The least and the most of a value that some cells have, kept exact through edits: a segment tree with wide
 * nodes. An edit only marks the nodes above it, and the next reading works those out again.
 */
export class Extremes {
  /** From the leaves up. Empty while no cell has had a value. */
  private readonly levels: Level[] = [];

  constructor(
    private readonly size: number,
    private readonly scan: Scan,
  ) {}

  /** Infinity if no cell has a value. */
  get least(): number {
    return this.root()?.least[0] ?? Infinity;
  }

  /** -Infinity if no cell has a value. */
  get most(): number {
    return this.root()?.most[0] ?? -Infinity;
  }

  /** Notes that a cell has gained, lost or changed its value. */
  touch(cell: number): void {
    if (this.levels.length === 0) this.grow();
    let node = cell;
    for (const { stale } of this.levels) {
      node >>= BITS;
      if (stale[node] === 1) return;
      stale[node] = 1;
    }
  }

  /** Reads every cell again. */
  recount(): void {
    this.touch(0);
    for (const { stale } of this.levels) stale.fill(1);
    this.root();
  }

  private grow(): void {
    let count = this.size;
    do {
      count = Math.ceil(count / 2 ** BITS);
      this.levels.push({
        least: new Float64Array(count).fill(Infinity),
        most: new Float64Array(count).fill(-Infinity),
        stale: new Uint8Array(count),
      });
    } while (count > 1);
  }

  private root(): Level | undefined {
    const { levels } = this;
    if (levels.length === 0) return undefined;
    const root = levels[levels.length - 1];
    if (root.stale[0] === 1) this.refresh(levels.length - 1, 0);
    return root;
  }

  private refresh(height: number, node: number): void {
    const level = this.levels[height];
    const first = node << BITS;
    level.stale[node] = 0;
    if (height === 0) {
      this.scan(first, Math.min(first + 2 ** BITS, this.size), level, node);
      return;
    }
    const below = this.levels[height - 1];
    const end = Math.min(first + 2 ** BITS, below.stale.length);
    let least = Infinity;
    let most = -Infinity;
    for (let child = first; child < end; child++) {
      if (below.stale[child] === 1) this.refresh(height - 1, child);
      least = Math.min(least, below.least[child]);
      most = Math.max(most, below.most[child]);
    }
    level.least[node] = least;
    level.most[node] = most;
  }
}
