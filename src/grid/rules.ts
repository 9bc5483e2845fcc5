import { checkChoice, checkCost, InputError, show, type Wording } from '../base/checks.js';
import type { Charge, Corners, GridOptions, Moves, Slope, SlopeTable, Stagger, Wrap } from './types.js';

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
  maxGrade: number | undefined;
  levelKind: number | undefined;
}

/** Checks a caller's options, each alone and all together. `square` is whether the cells are squares of one size. */
export function rulesOf(options: GridOptions, square: boolean): Rules {
  const { moves = 4, corners = 'avoid', charge = 'mean', diagonal, wrap = 'none', elevation } = options;
  const { stagger = moves === 6 ? 'odd-r' : undefined, maxGrade, levelKind } = options;
  let { slope = elevation === undefined ? undefined : 'tobler' } = options;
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
  for (const option of ['slope', 'maxGrade', 'levelKind'] as const)
    demand(options[option] === undefined || elevation !== undefined, [
      { option },
      ' needs an ',
      { option: 'elevation' },
    ]);
  if (Array.isArray(slope)) {
    slope = sortedTable(slope);
  } else if (slope !== undefined) {
    demand(
      typeof slope === 'function' || SLOPES.includes(slope),
      `slope must be "tobler", "langmuir", a list or a function, got ${show(slope)}`,
    );
  }
  if (options.depth === undefined)
    demand(options.climb === undefined, [{ option: 'climb' }, ' needs a ', { option: 'depth' }]);
  else demand(square, ['with a ', { option: 'depth' }, ', all cells must have one size']);
  if (maxGrade !== undefined) checkCost('maxGrade', maxGrade);
  if (levelKind !== undefined)
    demand(
      options.kind !== undefined && isKind(levelKind),
      `levelKind must be one of the grid's kinds, got ${show(levelKind)}`,
    );
  return { moves, corners, charge, stagger, diagonal, wrap, slope, maxGrade, levelKind };
}

export function isKind(value: unknown): boolean {
  return typeof value === 'number' && (value & 0xffff) === value;
}

/** Checks a caller's table, and copies it in the order of its grades. */
function sortedTable(table: SlopeTable): SlopeTable {
  const sorted = Array.from(table, (point, rank) => {
    demand(
      point?.length === 2 &&
        point.every((value) => Number.isFinite(value) && Math.abs(value) < 1e100) &&
        point[1] >= 0,
      `slope[${rank}] must be [grade, factor], both finite and the factor 0 or more`,
    );
    return [point[0], point[1]] as const;
  }).sort(([first], [second]) => first - second);
  demand(
    sorted.length > 1 && sorted.every(([grade], rank) => !(grade + 1e-100 >= sorted[rank + 1]?.[0])),
    'a list for slope needs two grades or more, each once',
  );
  return Object.freeze(sorted);
}

function demand(holds: boolean, message: string | Wording): void {
  if (!holds) throw new InputError(message);
}
