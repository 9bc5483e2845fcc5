// Outlines from rows as they come. Only the level sides are kept, and a union-find says which part each belongs to.
// The upright sides follow from them: down each column, a part's corners are joined in pairs.

import { IntList } from '../connect/graph/int-list.js';
import type { Point } from '../grid/types.js';
import { DisjointSets } from '../queries/regions/disjoint-sets.js';

/** Cells of one label that are joined by their sides: an outline and then its holes, through the corners of cells. */
export interface Outline {
  label: number;
  /** Each is made when it is asked for. */
  rings: Iterable<Point[]>;
}

/** Cells of a row that have one label, and a number in the set of their part. */
interface Run {
  left: number;
  right: number;
  label: number;
  part: number;
}

/**
 * Traces the outlines of labelled cells, in memory by their corners. None crosses the left side of the column `seam`.
 * No ring touches itself, as the Simple Features specification asks.
 */
export class Tracer {
  /** Side `s` lies above the row `ys[s]`, and runs from `xs[2 * s]` to `xs[2 * s + 1]` with its part on its right. */
  private readonly ys = new IntList();
  private readonly xs = new IntList();
  private readonly sideParts = new IntList();
  /** Parts are numbered in the order of their first cells. */
  private readonly parts = new DisjointSets();
  private readonly labels = new IntList();
  private y = 0;
  private row: Run[] = [];
  private above: Run[] = [];

  constructor(private readonly seam = 0) {}

  /** Takes the cells of row `y` from `left` to before `right`. Runs must come row by row, and from left to right. */
  add(y: number, left: number, right: number, label: number): void {
    const { seam } = this;
    if (left < seam && seam < right) {
      this.add(y, left, seam, label);
      this.add(y, seam, right, label);
      return;
    }
    this.moveTo(y);
    const last = this.row.at(-1);
    if (last?.right === left && last.label === label && left !== seam) last.right = right;
    else this.row.push({ left, right, label, part: -1 });
  }

  /** Ends the rows, and gives the outlines by label, and then in the order of their first cells. */
  *outlines(): Generator<Outline> {
    this.moveTo(Infinity);
    const labels = this.labels.view();
    // The sides of each part, as a list from `firsts` through `laters`, in the order in which they were found.
    const firsts = new Int32Array(labels.length).fill(-1);
    const laters = new Int32Array(this.ys.length);
    for (let side = laters.length - 1; side >= 0; side--) {
      const part = this.parts.rootOf(this.sideParts.items[side]);
      laters[side] = firsts[part];
      firsts[part] = side;
    }
    const parts = Int32Array.from(labels.keys()).filter((part) => firsts[part] >= 0);
    const nexts = new Int32Array(laters.length);
    for (const part of parts.sort((a, b) => labels[a] - labels[b] || a - b)) {
      this.joinSides(firsts[part], laters, nexts);
      yield { label: labels[part], rings: this.ringsOf(firsts[part], laters, nexts) };
    }
  }

  private moveTo(y: number): void {
    while (this.y < y && this.row.length + this.above.length > 0) this.endRow();
    this.y = y;
  }

  /** Finds the sides between the present row and the one above. The tops come before the bottoms. */
  private endRow(): void {
    const { row, above, parts, labels } = this;
    forEachOverlap(row, above, (run, other) => {
      if (run.part < 0) run.part = other.part;
      else parts.unite(run.part, other.part);
    });
    for (const run of row) {
      if (run.part >= 0) continue;
      run.part = labels.length;
      parts.makeSet(run.part);
      labels.push(run.label);
    }
    forEachBare(row, above, (left, right, part) => this.addSide(left, right, part));
    forEachBare(above, row, (left, right, part) => this.addSide(right, left, part));
    this.above = row;
    this.row = [];
    this.y++;
  }

  private addSide(from: number, to: number, part: number): void {
    this.ys.push(this.y);
    this.xs.push(from);
    this.xs.push(to);
    this.sideParts.push(part);
  }

  /**
   * Notes in `nexts` which side follows each of a part's. Where two of its cells meet at a corner, the top of the
   * lower comes first and so is joined upward, which keeps the cells together.
   */
  private joinSides(first: number, laters: Int32Array, nexts: Int32Array): void {
    const xs = this.xs.items;
    // By column, the corner that has no partner yet. An odd corner is the end of its side.
    const waiting = new Map<number, number>();
    for (let side = first; side >= 0; side = laters[side]) {
      for (let corner = 2 * side; corner < 2 * side + 2; corner++) {
        const partner = waiting.get(xs[corner]) ?? -1;
        waiting.set(xs[corner], partner < 0 ? corner : -1);
        if (partner < 0) continue;
        if (corner % 2 === 1) nexts[side] = partner >> 1;
        else nexts[partner >> 1] = side;
      }
    }
  }

  /** A ring begins at the end of its first top, so a part's outline comes before its holes. It uses up `nexts`. */
  private *ringsOf(first: number, laters: Int32Array, nexts: Int32Array): Generator<Point[]> {
    const [xs, ys] = [this.xs.items, this.ys.items];
    for (let start = first; start >= 0; start = laters[start]) {
      if (nexts[start] < 0 || xs[2 * start] > xs[2 * start + 1]) continue;
      const ring = [{ x: xs[2 * start + 1], y: ys[start] }];
      for (let side = start; nexts[side] >= 0; ) {
        const next = nexts[side];
        nexts[side] = -1;
        ring.push({ x: xs[2 * next], y: ys[next] }, { x: xs[2 * next + 1], y: ys[next] });
        side = next;
      }
      yield ring;
    }
  }
}

/** Visits each two runs of one label, in neighbouring rows, that share a column. */
function forEachOverlap(runs: Run[], others: Run[], visit: (run: Run, other: Run) => void): void {
  for (let rank = 0, otherRank = 0; rank < runs.length && otherRank < others.length; ) {
    const run = runs[rank];
    const other = others[otherRank];
    if (run.label === other.label && run.left < other.right && other.left < run.right) visit(run, other);
    if (run.right < other.right) rank++;
    else otherRank++;
  }
}

/** Visits the stretches of `runs` that lie against none of `others` with the same label. */
function forEachBare(
  runs: Run[],
  others: Run[],
  visit: (left: number, right: number, part: number) => void,
): void {
  let first = 0;
  for (const { left, right, label, part } of runs) {
    while (first < others.length && others[first].right <= left) first++;
    let from = left;
    for (let rank = first; rank < others.length && others[rank].left < right; rank++) {
      const other = others[rank];
      if (other.label !== label) continue;
      if (from < other.left) visit(from, other.left, part);
      from = other.right;
    }
    if (from < right) visit(from, right, part);
  }
}
