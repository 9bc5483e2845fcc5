// Labels have arrays the size of the grid, which take milliseconds to get however little of them is used. So where many
// tasks are under way, a few sets of arrays go round, and a paused search keeps only the pages that it has used.
import type { Board } from '../../grid/board.js';
import { type Arrays, Labels, NO_ARRAYS, newArrays, PAGE } from './labels.js';
import { type Lease, perBoard, perWorkspace, type Workspace } from './workspace.js';

/** How many sets a board has before they go round. A route takes two. */
const SETS = 6;
/** A search with more cells than this keeps its arrays, as copying them would take over a millisecond. */
const MOST_PARKED = 2 ** 18;

const holdersOf = /* @__PURE__ */ perBoard((): SharedLabels[] => []);

/** It does not know its workspace, so that the list of holders keeps no more of a dropped task than its labels. */
class SharedLabels extends Labels {
  /** The pages in use, one after another, while it has no arrays. */
  private parked: Arrays = NO_ARRAYS;
  private isParked = false;

  constructor(
    private readonly board: Board,
    private readonly lease: Lease,
  ) {
    super(board.shape, NO_ARRAYS);
  }

  override clear(): this {
    if (this.marks === NO_ARRAYS.marks) this.getArrays();
    return super.clear();
  }

  unpark(): void {
    if (!this.isParked) return;
    this.getArrays();
    this.pages.forEach((page, rank) => {
      copyPage(this.parked, rank, this, page);
    });
  }

  /** Where even the cheapest holder is too dear to park, it leaves the list with its arrays. */
  private getArrays(): void {
    const holders = holdersOf(this.board).sort((a, b) => a.costOfParking - b.costOfParking);
    const giver = holders.length < SETS ? undefined : holders.shift();
    Object.assign(this, giver && giver.costOfParking <= MOST_PARKED ? giver.park() : newArrays(this.shape));
    this.isParked = false;
    holders.push(this);
  }

  private get costOfParking(): number {
    if (!this.lease.active) return 0;
    return this.lease.paused ? this.extent : Infinity;
  }

  /** Gives up its arrays, with no marks in them. */
  private park(): Arrays {
    const { costs, marks, extent } = this;
    this.isParked = this.lease.active;
    if (!this.isParked) {
      super.clear();
      this.parked = NO_ARRAYS;
    } else if (this.parked.marks.length < extent) {
      this.parked = { costs: new Float64Array(2 * extent), marks: new Uint8Array(2 * extent) };
    }
    this.pages.forEach((page, rank) => {
      copyPage(this, page, this.parked, rank);
      marks.fill(0, PAGE * page, PAGE * (page + 1));
    });
    Object.assign(this, NO_ARRAYS);
    return { costs, marks };
  }
}

function copyPage(from: Arrays, fromPage: number, to: Arrays, toPage: number): void {
  to.costs.set(from.costs.subarray(PAGE * fromPage, PAGE * (fromPage + 1)), PAGE * toPage);
  to.marks.set(from.marks.subarray(PAGE * fromPage, PAGE * (fromPage + 1)), PAGE * toPage);
}

/** Makes labels that each workspace has one of. They must be cleared before a search. */
export function labelsPerWorkspace(): (workspace: Workspace) => Labels {
  return perWorkspace(({ board, lease, onResume }) => {
    const labels = new SharedLabels(board, lease);
    onResume.push(() => labels.unpark());
    return labels;
  });
}

/** A workspace's labels, as the last search left them. */
export const labelsOf = /* @__PURE__ */ labelsPerWorkspace();
