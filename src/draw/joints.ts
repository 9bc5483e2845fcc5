import type { Board } from '../grid/board.js';
import { DX, DY, FIRST_KNIGHT } from '../grid/directions.js';
import type { Shape } from '../grid/shape.js';
import type { Point } from '../grid/types.js';
import { isJump, unwrapped } from './legs.js';

/** Indexed by the straight directions in which a line leaves: 1 east, 2 west, 4 south, 8 north. */
const SQUARE_JOINTS = '•───│┌┐┬│└┘┴│├┤┼';
const ROUND_JOINTS = '•───│╭╮┬│╰╯┴│├┤┼';
const EAST = 1;
const FALLING = 0b0011_0000;
const RISING = 0b1100_0000;

/**
 * The characters that draw paths in a terminal. A slot is a cell or half a hexagon, at the shape's `across` and
 * `down`. Staggered lines overlap by a slot, so an unbroken line of box characters joins any two neighbours.
 */
export class Joints {
  /** The cells at both ends of a step over an edge, each with an arrow that points the way. */
  readonly crossings: { point: Point; arrow: string }[] = [];
  private readonly shape: Shape;
  /** By slot, a bit for each direction in which a line leaves it. */
  private readonly directions = new Map<number, number>();

  constructor(board: Board, paths: readonly (readonly Point[])[]) {
    this.shape = board.shape;
    for (const path of paths) {
      for (let index = 1; index < path.length; index++) {
        if (!isJump(board, path[index - 1], path[index])) this.addStep(path[index - 1], path[index]);
      }
    }
  }

  /** Undefined where no path passes. */
  at(slot: Point): string | undefined {
    const bits = this.directions.get(this.indexOf(slot));
    if (bits === undefined) return undefined;
    if (bits < 16) return (this.shape.moves === 6 ? ROUND_JOINTS : SQUARE_JOINTS)[bits];
    if ((bits & ~FALLING) === 0) return '╲';
    return (bits & ~RISING) === 0 ? '╱' : '•';
  }

  leavesEast(slot: Point): boolean {
    return ((this.directions.get(this.indexOf(slot)) ?? 0) & EAST) !== 0;
  }

  private addStep(from: Point, to: Point): void {
    const { shape } = this;
    const beyond = unwrapped(shape, from, to);
    if (beyond.x !== to.x || beyond.y !== to.y) {
      const arrow = beyond.x === to.x ? (beyond.y > to.y ? '↓' : '↑') : beyond.x > to.x ? '→' : '←';
      this.crossings.push({ point: from, arrow }, { point: to, arrow });
      return;
    }
    const [start, end] = [from, to].map(({ x, y }) => ({ x: shape.across(x, y), y: shape.down(x, y) }));
    if (shape.moves !== 6) {
      this.join(start, end);
      return;
    }
    // The line goes by the second half of the hexagon that comes first along the staggered lines.
    const half = shape.staggersRows
      ? { x: Math.min(start.x, end.x) + 1, y: start.x < end.x ? start.y : end.y }
      : { x: start.y < end.y ? start.x : end.x, y: Math.min(start.y, end.y) + 1 };
    this.join(start, half);
    this.join(half, end);
  }

  private join(from: Point, to: Point): void {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const direction = DX.findIndex((_, index) => DX[index] === dx && DY[index] === dy);
    this.add(from, 1 << direction);
    this.add(to, 1 << (direction ^ 1));
    if (direction < FIRST_KNIGHT) return;
    // A knight's step is two dots, with a slash on a cell that it crosses.
    this.add(
      { x: from.x + Math.trunc(dx / 2), y: from.y + Math.trunc(dy / 2) },
      dx * dy > 0 ? FALLING : RISING,
    );
  }

  private add(slot: Point, bits: number): void {
    const index = this.indexOf(slot);
    this.directions.set(index, (this.directions.get(index) ?? 0) | bits);
  }

  private indexOf({ x, y }: Point): number {
    return y * 2 * (this.shape.width + 2) + x;
  }
}
