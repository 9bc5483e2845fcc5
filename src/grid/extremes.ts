/** How many children a node has. */
const BITS = 4;
const FAN = 1 << BITS;

interface Level {
  least: Float64Array;
  most: Float64Array;
  /** 1 where a row under the node has changed since the node was worked out. */
  stale: Uint8Array;
}

export interface Range {
  least: number;
  most: number;
}

/**
 * The least and the most of a value over some rows, kept exact through edits: a segment tree with wide
 * nodes. An edit only marks the nodes above it, and the next reading works those out again.
 */
export class Extremes {
  /** From the leaves up. Empty while no cell has had a value. */
  private readonly levels: Level[] = [];

  /** `scan` widens a range by the values in a row. */
  constructor(
    private readonly rows: number,
    private readonly scan: (row: number, range: Range) => void,
  ) {}

  /** Infinity if no cell has a value. */
  get least(): number {
    return this.root()?.least[0] ?? Infinity;
  }

  /** -Infinity if no cell has a value. */
  get most(): number {
    return this.root()?.most[0] ?? -Infinity;
  }

  /** Notes that a row has gained, lost or changed a value. */
  touch(row: number): void {
    if (this.levels.length === 0) this.grow();
    let node = row;
    for (const { stale } of this.levels) {
      node >>= BITS;
      if (stale[node] === 1) return;
      stale[node] = 1;
    }
  }

  /** Reads every row again. */
  recount(): void {
    this.touch(0);
    for (const { stale } of this.levels) stale.fill(1);
    this.root();
  }

  private grow(): void {
    let count = this.rows;
    do {
      count = Math.ceil(count / FAN);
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
    const below = height > 0 ? this.levels[height - 1] : null;
    const end = Math.min(first + FAN, below?.stale.length ?? this.rows);
    const range = { least: Infinity, most: -Infinity };
    for (let child = first; child < end; child++) {
      if (below === null) {
        this.scan(child, range);
        continue;
      }
      if (below.stale[child] === 1) this.refresh(height - 1, child);
      range.least = Math.min(range.least, below.least[child]);
      range.most = Math.max(range.most, below.most[child]);
    }
    level.least[node] = range.least;
    level.most[node] = range.most;
    level.stale[node] = 0;
  }
}
