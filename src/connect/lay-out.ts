import type { Board } from '../grid/board.js';
import { type Filter, GridSteps } from '../steps/steps.js';
import { evenTravel } from '../steps/traits.js';
import { Frontier } from './graph/frontier.js';
import { ownersOf, type Terminal } from './terminals.js';

// One byte for each cell.
const REACHED = 1;
/** Part of the network so far. Such a cell has no step in. */
const JOINED = 2;
/** Its toll is paid or waived. */
const PAID = 4;
const OWNED = 8;
const ON_PATH = 16;

/**
 * Short paths that join the places and pay for nothing that `walks` do not pay for. The walks, with
 * free floor between them, must join the places; they may wander, overlap and lead nowhere.
 *
 * The network grows from the first place, each time by the shortest walk to the nearest place left.
 */
export function layOut(board: Board, terminals: readonly Terminal[], walks: readonly number[][]): number[][] {
  if (terminals.length < 2) return [];
  const layout = new Layout(board, terminals);
  for (const walk of walks) layout.pay(walk);
  return layout.grow();
}

class Layout implements Filter {
  private readonly marks: Uint8Array;
  private readonly steps: GridSteps;
  /** For each cell of a walk, the cells to which the step is paid. */
  private readonly paidSteps = new Map<number, number[]>();
  /** The cell from which each was reached. */
  private readonly parents: Int32Array;
  /** The walk from the network to each reached cell. Single precision, since only looks depend on it. */
  private readonly lengths: Float32Array;
  private readonly queue = new Frontier();
  private readonly owners: Map<number, number[]>;
  private readonly waiting: Set<number>;
  private readonly paths: number[][] = [];
  /** Of the cell that is being expanded. */
  private length = 0;

  constructor(
    private readonly board: Board,
    private readonly terminals: readonly Terminal[],
  ) {
    this.marks = new Uint8Array(board.shape.size);
    this.steps = new GridSteps(board, 'both');
    this.parents = new Int32Array(board.shape.size);
    this.lengths = new Float32Array(board.shape.size);
    this.owners = ownersOf(terminals);
    this.waiting = new Set(terminals.keys());
    for (const { cells, outside } of terminals) {
      for (const cell of cells) this.marks[cell] |= outside ? OWNED : OWNED | PAID;
    }
  }

  pay(walk: readonly number[]): void {
    walk.forEach((cell, index) => {
      this.marks[cell] |= PAID;
      if (evenTravel(this.board) === 0) return;
      const beside = this.paidSteps.get(cell) ?? [];
      beside.push(...walk.slice(Math.max(0, index - 1), index + 2));
      this.paidSteps.set(cell, beside);
    });
  }

  grow(): number[][] {
    const { queue, marks, waiting } = this;
    this.joinPlace(0);
    while (waiting.size > 0) {
      const cell = queue.pop();
      if (cell < 0) throw new Error('the walks do not join the places');
      if (queue.bound > this.lengths[cell]) continue;
      const found = marks[cell] & OWNED ? this.owners.get(cell)?.filter((place) => waiting.has(place)) : null;
      if (found?.length) {
        this.joinPath(cell);
        for (const place of found) this.joinPlace(place);
      }
      this.length = this.lengths[cell];
      this.expand(cell);
    }
    return this.paths;
  }

  wants(cell: number): boolean {
    return !(this.marks[cell] & REACHED && this.lengths[cell] <= this.length) && this.isFree(cell);
  }

  private expand(cell: number): void {
    const { board, steps, marks, lengths } = this;
    const count = steps.list(cell, this);
    for (let step = 0; step < count; step++) {
      const next = steps.cells[step];
      const length = Math.fround(this.length + steps.lengths[step] / board.shape.leastHeight);
      if (marks[next] & REACHED && lengths[next] <= length) continue;
      if (steps.travels[step] > 0 && !(marks[next] & PAID && this.paidSteps.get(cell)?.includes(next)))
        continue;
      lengths[next] = length;
      marks[next] |= REACHED;
      this.parents[next] = cell;
      this.queue.push(length, next);
    }
  }

  private isFree(cell: number): boolean {
    return (this.marks[cell] & PAID) !== 0 || this.board.toll(cell) === 0;
  }

  private joinPlace(place: number): void {
    this.waiting.delete(place);
    for (const cell of this.terminals[place].cells) if (this.isFree(cell)) this.joinCell(cell);
  }

  private joinPath(start: number): void {
    const { marks } = this;
    if (marks[start] & ON_PATH) return;
    const path = [start];
    for (let cell = start; !(marks[cell] & JOINED); path.push(cell)) cell = this.parents[cell];
    for (const cell of path) {
      this.joinCell(cell);
      marks[cell] |= ON_PATH;
    }
    this.paths.push(path);
  }

  private joinCell(cell: number): void {
    if (this.marks[cell] & JOINED) return;
    this.marks[cell] |= JOINED | REACHED;
    this.lengths[cell] = 0;
    this.queue.push(0, cell);
  }
}
