// A field after edits, from the field before them (Ramalingam and Reps 1996). First it drops the costs that no way accounts
// for any more, cheapest first. Then Dijkstra's search goes on from around those and the edits. Each cost is again the least
// float that any way gives, and so just what a fresh search finds.

import { type Job, QUANTUM } from '../../base/job.js';
import { forEachChange } from '../../grid/changes.js';
import type { Sources } from '../../grid/places.js';
import type { View } from '../../grid/view.js';
import { GridSteps, opposite, type Way } from '../../steps/steps.js';
import type { Settings } from '../driver.js';
import { fieldEngine } from '../engines/choose.js';
import { Heap } from '../queues/heap.js';
import type { Costs } from '../search.js';
import { PatchedCosts } from './patched-costs.js';

/** What a field was found from, and what was found. `view` is a snapshot. */
export interface Found {
  view: View;
  sources: Sources;
  costs: Costs;
}

/** The share of the cells that a field has reached which takes a quarter of a fresh search's time to repair, by its engine. */
const WORTH = { bitboard: 1 / 4000, other: 1 / 60 };
const LEAST_BUDGET = 32;

/** Null if a fresh search would be quicker. */
export function* repair(
  before: Found,
  view: View,
  sources: Sources,
  { way, limit, engine }: Settings,
): Job<Costs | null> {
  const worth = fieldEngine(view, engine) === 'bitboard' ? WORTH.bitboard : WORTH.other;
  const budget =
    LEAST_BUDGET + worth * before.costs.extent - (sources.cells.length + before.sources.cells.length) / 4;
  const touched = touchedCells(before.view, view, budget);
  if (touched === null) return null;
  const mender = new Repair(before, view, sources, way, limit);
  for (const cell of touched) mender.suspect(cell);
  for (let done = touched.size; !mender.advance(); done++) {
    if (done > budget) return null;
    if (done % (QUANTUM / 4) === 0) yield;
  }
  return mender.costs;
}

/** At least the cells at both ends of every step that has changed. Null if they are over `most`. */
function touchedCells(before: View, after: View, most: number): Set<number> | null {
  const { shape, size } = after;
  const changed: number[] = [];
  // A page takes as long to compare as a few cells to repair.
  if (!forEachChange(before.ground, after.ground, most / 4, (cell) => changed.push(cell))) return null;
  const touched = new Set<number>();
  for (const cell of changed) {
    // The squares of a large unit that cover it, and all within a step.
    for (let down = 1 - size - shape.reach; down <= shape.reach; down++) {
      for (let across = 1 - size - shape.reach; across <= shape.reach; across++) {
        const near = shape.cellRound(shape.x(cell) + across, shape.y(cell) + down, cell);
        for (const other of [near - shape.floorSize, near, near + shape.floorSize])
          if (shape.holds(other)) touched.add(other);
      }
    }
    for (const view of [before, after])
      for (const links of [view.linksFrom(cell), view.linksInto(cell)])
        for (const other of links?.keys() ?? []) touched.add(other);
    if (touched.size > most) return null;
  }
  return touched;
}

class Repair {
  readonly costs: PatchedCosts;
  private readonly old: Costs;
  private readonly onward: GridSteps;
  private readonly back: GridSteps;
  private readonly oldBack: GridSteps;
  private readonly starts: Map<number, number>;
  private readonly oldStarts: Map<number, number>;
  /** The cells whose costs are in doubt, by those costs. Then those that are to be offered a way, and those to go on from. */
  private readonly doubted = new Heap();
  private readonly unsettled: number[] = [];
  private readonly improved = new Heap();

  constructor(
    before: Found,
    private readonly view: View,
    sources: Sources,
    way: Way,
    private readonly limit: number,
  ) {
    this.old = before.costs;
    this.costs = new PatchedCosts(view.shape, before.costs);
    this.onward = new GridSteps(view, way);
    this.back = new GridSteps(view, opposite(way));
    this.oldBack = new GridSteps(before.view, opposite(way));
    this.starts = startingCosts(sources);
    this.oldStarts = startingCosts(before.sources);
  }

  /** Takes note of a cell near an edit. Its cost is in doubt only if something that accounted for it has become dearer. */
  suspect(cell: number): void {
    const { old, oldBack, back, view } = this;
    const cost = old.at(cell);
    this.unsettled.push(cell);
    if (cost === Infinity) return;
    let doubt = !view.isOpen(cell) || (this.oldStarts.get(cell) === cost && this.starts.get(cell) !== cost);
    for (let step = oldBack.list(cell) - 1; step >= 0 && !doubt; step--) {
      const previous = oldBack.cells[step];
      if (old.at(previous) + oldBack.costs[step] !== cost) continue;
      const now = view.isOpen(previous) ? back.find(cell, previous) : -1;
      doubt = now < 0 || back.costs[now] > oldBack.costs[step];
    }
    if (doubt) this.doubted.push(cost, cell);
  }

  /** Works on one cell. True once there is none. */
  advance(): boolean {
    if (this.doubted.size > 0) this.judge(this.doubted.pop());
    else if (this.unsettled.length > 0) this.settle(this.unsettled.pop() as number);
    else if (this.improved.size > 0) this.expand(this.improved.pop());
    else return true;
    return false;
  }

  /** Drops a cost unless a cheaper cell accounts for it. One of the same cost might rest on this one. */
  private judge(cell: number): void {
    const { costs, onward } = this;
    const cost = costs.at(cell);
    const isOpen = this.view.isOpen(cell);
    if (cost === Infinity || (isOpen && this.bestOffer(cell, cost) <= cost)) return;
    costs.set(cell, Infinity);
    this.unsettled.push(cell);
    for (let step = isOpen ? onward.list(cell) - 1 : -1; step >= 0; step--) {
      const next = onward.cells[step];
      // A step that has become cheaper may have accounted for it too.
      const its = costs.at(next);
      if (its >= cost + onward.costs[step] && its < Infinity) this.doubted.push(its, next);
    }
  }

  private settle(cell: number): void {
    if (this.view.isOpen(cell)) this.offer(cell, this.bestOffer(cell, Infinity));
  }

  private expand(cell: number): void {
    const { costs, onward } = this;
    const cost = costs.at(cell);
    if (cost < this.improved.bound) return;
    for (let step = onward.list(cell) - 1; step >= 0; step--)
      this.offer(onward.cells[step], cost + onward.costs[step]);
  }

  private offer(cell: number, cost: number): void {
    if (cost >= this.costs.at(cell) || cost > this.limit) return;
    this.costs.set(cell, cost);
    this.improved.push(cost, cell);
  }

  /** The least of an open cell's starting cost, and of the ways through its neighbours that cost less than `below`. */
  private bestOffer(cell: number, below: number): number {
    const { costs, back } = this;
    let best = this.starts.get(cell) ?? Infinity;
    for (let step = back.list(cell) - 1; step >= 0; step--) {
      const cost = costs.at(back.cells[step]);
      if (cost < below) best = Math.min(best, cost + back.costs[step]);
    }
    return best;
  }
}

function startingCosts({ cells, costs }: Sources): Map<number, number> {
  const starts = new Map<number, number>();
  for (const [rank, cell] of cells.entries())
    starts.set(cell, Math.min(costs[rank], starts.get(cell) ?? Infinity));
  return starts;
}
