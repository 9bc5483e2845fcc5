import { checkChoice, checkCost, InputError } from '../../../base/checks.js';
import { DX, DY, EAST, FIRST_DIAGONAL, SOUTH } from '../../../grid/directions.js';
import type { Point } from '../../../grid/types.js';
import type { View } from '../../../grid/view.js';
import { LINK_SLOT } from '../../../steps/steps.js';

export interface TurnOptions {
  /** Travel paid for each change of direction, or a function of its angle in degrees, up to 180. `Infinity` bars the turn. */
  turn?: number | ((degrees: number) => number) | undefined;
  /** With `turn`: the offset of an imagined step before the first. */
  heading?: Point | undefined;
}

/**
 * What one trip pays to turn. A state is a cell and the heading on which it was entered. That is a
 * direction of the grid as drawn with square cells, or of a hexagon's side, or one of two more: none, and the start's.
 */
export class Turns {
  /** How many a cell has. The last is the start's, and the one before is none. */
  readonly headings: number;
  /** By `headings * before + after`. The start has two rows, by whether it is on a shifted line of hexagons. */
  readonly prices: Float64Array;
  /** No turn costs more. */
  readonly dearest: number;
  /** What the last walk that was found comes to. */
  walked = { travel: 0, length: 0 };

  constructor(
    protected readonly view: View,
    { turn, heading, engine = 'auto' }: TurnOptions & { engine?: string | undefined },
  ) {
    const { shape } = view;
    const { directions, staggersRows, staggersColumns } = shape;
    if (turn === undefined) throw new InputError([{ option: 'heading' }, ' needs a ', { option: 'turn' }]);
    checkChoice('with turn, engine', engine, ['auto', 'buckets']);
    if (
      heading !== undefined &&
      !(Number.isInteger(heading?.x) && Number.isInteger(heading.y) && (heading.x || heading.y))
    )
      throw new InputError('heading must be the { x, y } of a step: whole numbers, and not both 0');
    this.headings = directions + 2;
    if (shape.size * this.headings >= 2 ** 31)
      throw new InputError(`turn is past the limit of ${Math.floor(1700 / this.headings)} million cells`);

    // Along staggered lines, offsets count in half cells.
    const bearingOf = (across: number, down: number): number =>
      (Math.atan2(down * (staggersRows ? Math.sqrt(3) : 1), across * (staggersColumns ? Math.sqrt(3) : 1)) *
        180) /
      Math.PI;
    const bearings = DX.slice(0, directions).map((across, direction) => bearingOf(across, DY[direction]));
    const starts = [0, 1].map((shifted) => {
      if (heading === undefined) return Number.NaN;
      const line = shifted ^ shape.shift(0);
      const [x, y] = [line - heading.x, line - heading.y];
      return bearingOf(
        shape.across(line, line) - shape.across(x, y),
        shape.down(line, line) - shape.down(x, y),
      );
    });
    const known = new Map<number, number>();
    const priceOf = (before: number, after: number): number => {
      // Rounding gives every runtime the same angle.
      const angle = Math.round(1e10 * (180 - Math.abs(180 - Math.abs(after - before)))) / 1e10;
      if (!(angle > 0)) return 0;
      if (!known.has(angle))
        known.set(
          angle,
          checkCost('turn', typeof turn === 'function' ? view.lineage.callBack(turn, angle) : turn),
        );
      return known.get(angle) as number;
    };
    // Hexagons have no side that faces along the other axis.
    const absent = staggersRows ? SOUTH : EAST;
    if (shape.moves === 6) bearings.fill(Number.NaN, absent, absent + 2);
    bearings.push(Number.NaN);
    this.prices = Float64Array.from(
      [...bearings, ...starts].flatMap((before) =>
        [...bearings, Number.NaN].map((after) => priceOf(before, after)),
      ),
    );
    this.dearest = Math.max(...this.prices);
  }

  /** Where the prices of the turns from a state begin. */
  rowOf(state: number): number {
    const { headings } = this;
    const heading = state % headings;
    return headings * (heading < headings - 1 ? heading : heading + this.shiftAt((state / headings) | 0));
  }

  /** The heading of a step from `cell`. */
  headingOf(cell: number, slot: number): number {
    const { moves, staggersRows, directions } = this.view.shape;
    if (slot >= LINK_SLOT) return directions;
    if (moves !== 6 || slot >= FIRST_DIAGONAL || staggersRows === slot < SOUTH) return slot;
    // A straight step to the next line goes half a cell against the shift.
    return HEXAGON_HEADINGS[2 * slot + this.shiftAt(cell)];
  }

  private shiftAt(cell: number): number {
    const { shape } = this.view;
    return shape.shift(shape.staggersRows ? shape.y(cell) : shape.x(cell));
  }
}

/** For east, west, south and north: the diagonal from a line that is not shifted, and from one that is. */
const HEXAGON_HEADINGS = [4, 7, 6, 5, 4, 6, 7, 5];
