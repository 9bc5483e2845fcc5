import type { Board } from '../grid/board.js';
import { Frontier } from './steiner/frontier.js';
import { ownersOf, type Terminal } from './terminals.js';

// One byte for each cell. The low three bits are the direction of the step in.
const REACHED = 8;
/** Part of the network so far. Such a cell has no step in. */
const JOINED = 16;
/** Its toll is paid or waived. */
const PAID = 32;
const OWNED = 64;
const ON_PATH = 128;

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

class Layout {
  private readonly marks: Uint8Array;
  /** For each cell, a bit for each direction in which the step is paid. */
  private readonly paidSteps: Uint8Array;
  /** The walk from the network to each reached cell. Single precision, since only looks depend on it. */
  private readonly lengths: Float32Array;
  private readonly queue = new Frontier();
  private readonly owners: Map<number, number[]>;
  private readonly waiting: Set<number>;
  private readonly paths: number[][] = [];

  constructor(
    private readonly board: Board,
    private readonly terminals: readonly Terminal[],
  ) {
    this.marks = new Uint8Array(board.shape.size);
    this.paidSteps = new Uint8Array(board.shape.size);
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
      if (index === 0) return;
      const back = this.board.shape.direction(cell, walk[index - 1]);
      this.paidSteps[cell] |= 1 << back;
      this.paidSteps[walk[index - 1]] |= 1 << (back ^ 1);
    });
  }

  grow(): number[][] {
    const { queue, marks, waiting } = this;
    this.joinPlace(0);
    while (waiting.size > 0) {
      const cell = queue.pop();
      if (cell < 0) throw new Error('the walks do not join the places');
      if (queue.key > this.lengths[cell]) continue;
      const found = marks[cell] & OWNED ? this.owners.get(cell)?.filter((place) => waiting.has(place)) : null;
      if (found?.length) {
        this.joinPath(cell);
        for (const place of found) this.joinPlace(place);
      }
      this.expand(cell);
    }
    return this.paths;
  }

  private expand(cell: number): void {
    const { board, marks, lengths } = this;
    const { shape } = board;
    for (let direction = 0; direction < shape.moves; direction++) {
      const next = cell + shape.offsets[direction];
      const length = Math.fround(lengths[cell] + shape.length(cell, direction) / shape.leastHeight);
      if (marks[next] & REACHED && lengths[next] <= length) continue;
      if (!this.isFree(next) || !board.canStep(cell, direction)) continue;
      if (!(this.paidSteps[cell] & (1 << direction)) && board.travel(cell, direction) > 0) continue;
      lengths[next] = length;
      marks[next] = (marks[next] & ~7) | REACHED | direction;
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
    for (let cell = start; !(marks[cell] & JOINED); path.push(cell)) {
      cell -= this.board.shape.offsets[marks[cell] & 7];
    }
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
