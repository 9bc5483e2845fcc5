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
    return this.refreshAll()?.least[0] ?? Infinity;
  }

  /** -Infinity if no cell has a value. */
  get most(): number {
    return this.refreshAll()?.most[0] ?? -Infinity;
  }

  /** Notes that a row has gained, lost or changed a value. */
  touch(row: number): void {
    if (this.levels.length === 0) this.grow();
    this.markStale(row, 0);
  }

  /** Takes in values that a row has gained. That is quicker than `touch` where a whole layer is read in. */
  widen(row: number, least: number, most: number): void {
    if (this.levels.length === 0) this.grow();
    const leaves = this.levels[0];
    const leaf = row >> BITS;
    leaves.least[leaf] = Math.min(leaves.least[leaf], least);
    leaves.most[leaf] = Math.max(leaves.most[leaf], most);
    this.markStale(leaf, 1);
  }

  /** From a node just below `height` on up. */
  private markStale(child: number, height: number): void {
    for (let level = height, node = child >> BITS; level < this.levels.length; level++, node >>= BITS) {
      const { stale } = this.levels[level];
      if (stale[node] === 1) return;
      stale[node] = 1;
    }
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

  /** Works out the nodes that are stale, and returns the root. */
  refreshAll(): Level | undefined {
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
