import { checkChoice, InputError, show, type Wording } from '../base/checks.js';
import type { Charge, Corners, GridOptions, Moves, Slope, Stagger, Wrap } from './types.js';

export const MOVES: readonly Moves[] = [4, 6, 8, 16];
export const CHARGES: readonly Charge[] = ['mean', 'entered'];
export const CORNERS: readonly Corners[] = ['avoid', 'cut', 'squeeze'];
export const STAGGERS: readonly Stagger[] = ['odd-r', 'even-r', 'odd-q', 'even-q'];
export const WRAPS: readonly Wrap[] = ['none', 'x', 'y', 'xy'];
export const SLOPES: readonly Slope[] = ['tobler', 'langmuir'];

/** How one moves over a grid, with the defaults filled in. What does not apply is undefined. */
export interface Rules {
  moves: Moves;
  corners: Corners;
  charge: Charge;
  stagger: Stagger | undefined;
  diagonal: number | undefined;
  wrap: Wrap;
  slope: Slope | undefined;
}

/** Checks a caller's options, each alone and all together. `square` is whether the cells are squares of one size. */
export function rulesOf(options: GridOptions, square: boolean): Rules {
  const { moves = 4, corners = 'avoid', charge = 'mean', diagonal, wrap = 'none', elevation } = options;
  const {
    stagger = moves === 6 ? 'odd-r' : undefined,
    slope = elevation === undefined ? undefined : 'tobler',
  } = options;
  checkChoice('moves', moves, MOVES);
  checkChoice('corners', corners, CORNERS);
  checkChoice('charge', charge, CHARGES);
  if (charge === 'entered') {
    demand(moves !== 16, [
      { option: 'charge', value: charge },
      ' does not go with ',
      { option: 'moves', value: 16 },
    ]);
  }
  checkChoice('wrap', wrap, WRAPS);
  if (stagger !== undefined) {
    checkChoice('stagger', stagger, STAGGERS);
    demand(moves === 6, [{ option: 'stagger' }, ' is for hexagons, with ', { option: 'moves', value: 6 }]);
    demand(square, ['with ', { option: 'moves', value: 6 }, ', all cells must have one size']);
    const [axis, lines, count] = stagger.endsWith('r')
      ? ['y', 'rows', options.height]
      : ['x', 'columns', options.width];
    demand(
      !wrap.includes(axis) || count % 2 === 0,
      `hexagons wrap only across an even number of staggered ${lines}, got ${count}`,
    );
  }
  if (diagonal !== undefined) {
    demand(
      typeof diagonal === 'number' && diagonal >= 1 && diagonal <= 2,
      `diagonal must be from 1 to 2, got ${show(diagonal)}`,
    );
    demand(moves === 8 && square, [
      { option: 'diagonal' },
      ' is for square cells with ',
      { option: 'moves', value: 8 },
    ]);
  }
  if (slope !== undefined) {
    demand(elevation !== undefined, [{ option: 'slope' }, ' needs an ', { option: 'elevation' }]);
    demand(
      typeof slope === 'function' || SLOPES.includes(slope),
      `slope must be "tobler", "langmuir" or a function, got ${show(slope)}`,
    );
  }
  return { moves, corners, charge, stagger, diagonal, wrap, slope };
}

function demand(holds: boolean, message: string | Wording): void {
  if (!holds) throw new InputError(message);
}
