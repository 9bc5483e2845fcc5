// The first walk, from the labels that a best-first search has left, with its needless turns taken out.

import { type Job, QUANTUM } from '../base/job.js';
import { rounding, tieLimit } from '../base/ties.js';
import { freeSources, inReadingOrder, type Sources } from '../grid/places.js';
import { BestFirst } from '../search/engines/best-first.js';
import { DistanceHeuristic } from '../search/heuristics/heuristic.js';
import { WalkingDistance } from '../search/heuristics/walking-distance.js';
import { type Labels, labelsOf, labelsPerWorkspace } from '../search/memory/labels.js';
import type { Workspace } from '../search/memory/workspace.js';
import { bucketsOf } from '../search/queues/buckets.js';
import type { Query } from '../search/search.js';
import { type Filter, type GridSteps, listArrivals, opposite, type Steps, type Way } from '../steps/steps.js';
import { costIsLength, leastRate, sumsAreExact } from '../steps/traits.js';
import { type BestWays, FirstWalk } from './first-walk.js';
import { keepHeading } from './heading.js';

const lengthsOf = /* @__PURE__ */ labelsPerWorkspace();
const excessesOf = /* @__PURE__ */ labelsPerWorkspace();

/** The workspace's labels must be final on all the ways that tie with `least`, wherever they are below it. */
export function* walkOverLabels(workspace: Workspace, query: Query, least: number): Job<number[]> {
  const { view } = workspace;
  const ways = new CheapestWays(
    labelsOf(workspace),
    query.sources,
    least,
    tieLimit(least, sumsAreExact(view)) - least,
  );
  // Free floor can lead on to a target that the search has not come to.
  const reached = leastRate(view) > 0 ? query.targets.filter((cell) => ways.reaches(cell)) : query.targets;
  const ends = inReadingOrder(view.shape, reached);
  // Mostly there is one cheapest way, or all are as long.
  const equallyLong =
    costIsLength(view) && query.sources.costs.every((cost) => cost === query.sources.costs[0]);
  const soon = equallyLong || ends.length === 1;
  let walk = soon ? yield* new FirstWalk(workspace, query.way, ways, ends, !equallyLong).finish() : null;
  // The only cheapest way has no needless turns.
  if (walk !== null && !equallyLong) return walk;
  while (walk === null) {
    yield* ways.keepToShortest(workspace, query.way, ends);
    walk = yield* new FirstWalk(workspace, query.way, ways, ends).finish();
    // If there is none, the shortest were made of ties that each fit in the slack, but not all together.
    if (walk === null && ways.slack === 0) throw new Error('no walk has the least cost');
    ways.slack = ways.slack > rounding(least) / 64 ? ways.slack / 16 : 0;
  }
  return yield* keepHeading(workspace.steps(query.way), walk);
}

class CheapestWays implements BestWays {
  /** The starting cost of each source that is not too dear. */
  private readonly starts = new Map<number, number>();
  /** Once it keeps to the shortest: their length, the lengths back from the targets, and the least that is left. */
  private shortest = Infinity;
  private lengths: Labels | null = null;
  private distance: WalkingDistance | null = null;

  constructor(
    private readonly labels: Labels,
    { cells, costs }: Sources,
    private readonly least: number,
    public slack: number,
  ) {
    for (let rank = 0; rank < cells.length; rank++) {
      if (costs[rank] <= Math.min(least + slack, this.starts.get(cells[rank]) ?? Infinity))
        this.starts.set(cells[rank], costs[rank]);
    }
  }

  /** A cell that the search has not settled costs `least` at best, so only a free step can lead on from it. */
  costTo(cell: number): number {
    return Math.min(this.labels.costs[this.labels.find(cell)], this.least);
  }

  reaches(cell: number): boolean {
    return this.labels.at(cell) <= this.least + this.slack;
  }

  mayPass(cell: number, length: number): boolean {
    const { lengths, distance } = this;
    if (lengths === null || distance === null) return true;
    return length <= tieLimit(lengths.at(cell)) && length + distance.fromCell(cell) <= this.shortest;
  }

  mayEnd(cell: number, excess: number): boolean {
    const start = this.starts.get(cell);
    return start !== undefined && excess + (start - this.costTo(cell)) <= this.slack;
  }

  /** A* by length, back from the targets, over only the steps that lie on a cheapest way. */
  *keepToShortest(workspace: Workspace, way: Way, ends: readonly number[]): Job<void> {
    const { view } = workspace;
    const { leastWidth, leastHeight } = view.shape;
    const lengths = lengthsOf(workspace).clear();
    const distance = new WalkingDistance(view, [...this.starts.keys()]);
    const steps = new TightSteps(workspace, way, this, lengths, ends);
    // Newest first, it runs straight at a source over open ground.
    const queue = bucketsOf(workspace).reset(Math.min(leastWidth, leastHeight) / 8, true);
    const search = new BestFirst(
      steps,
      new DistanceHeuristic(distance, 1, leastWidth),
      lengths,
      queue,
      Infinity,
      beforeRounding,
    );
    search.begin({ sources: freeSources(ends), targets: [] });
    steps.onEnd = (cell) => search.arrive(cell);
    while (!search.advance(QUANTUM)) yield;
    this.shortest = tieLimit(search.cost);
    this.lengths = lengths;
    this.distance = distance;
  }
}

function beforeRounding(length: number): number {
  return length - rounding(length);
}

/** The steps into a cell by which a way to a target still ties with the cheapest. Each costs its length. */
class TightSteps implements Steps, Filter {
  readonly cells: Int32Array;
  readonly costs: Float64Array;
  /** Told of each source that it is asked to list, on which a walk can end. */
  onEnd: (cell: number) => void = () => {};
  private readonly all: GridSteps;
  /** The least of the slack that is used between each cell and a target. Beyond it, labels may not be final. */
  private readonly excesses: Labels;
  /** While it lists a cell's steps: the most that a way to the cell before may cost, and the search's own filter. */
  private highest = Infinity;
  private filter: Filter | undefined;

  /** It shares the buffer of the view's steps, and drops the others from it. */
  constructor(
    workspace: Workspace,
    private readonly way: Way,
    private readonly ways: BestWays,
    private readonly lengths: Labels,
    ends: readonly number[],
  ) {
    this.all = workspace.steps(opposite(way));
    this.cells = this.all.cells;
    this.costs = this.all.costs;
    this.excesses = excessesOf(workspace).clear();
    for (const end of ends) this.excesses.set(end, 0);
  }

  list(cell: number, filter?: Filter): number {
    const { all, cells, costs, ways, excesses, lengths } = this;
    const here = ways.costTo(cell);
    const used = excesses.at(cell);
    if (ways.mayEnd(cell, used)) this.onEnd(cell);
    this.highest = here + ways.slack;
    this.filter = filter;
    const count = listArrivals(all, this.way, cell, this);
    let kept = 0;
    for (let step = 0; step < count; step++) {
      const previous = cells[step];
      const excess = used + (ways.costTo(previous) + costs[step] - here);
      const length = lengths.at(cell) + all.lengths[step];
      if (excess > ways.slack) continue;
      if (excess < excesses.at(previous)) excesses.set(previous, excess);
      // A gain that is only rounding would have the same open ground expanded again and again.
      if (lengths.at(previous) <= length + rounding(length)) continue;
      cells[kept] = previous;
      costs[kept] = all.lengths[step];
      kept++;
    }
    return kept;
  }

  wants(cell: number): boolean {
    return this.ways.costTo(cell) <= this.highest && (this.filter === undefined || this.filter.wants(cell));
  }
}
