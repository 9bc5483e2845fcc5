// The factor by which a slope, as rise over run, multiplies a step's travel. Both named ones give seconds a metre.
// kernel/tiles/slopes.ts does the same sums in the same order.
import type { Board } from '../grid/board.js';
import { InputError, show } from '../grid/checks.js';

/** Langmuir's walker is quickest on this slope, and brakes on a steeper one. */
const STEEP = -0.2125;

export function slopeFactor(board: Board, slope: number): number {
  const rule = board.shape.rules.slope;
  // Tobler (1993), "Three presentations on geographical analysis and modeling".
  if (rule === 'tobler') return 0.6 * exp(3.5 * Math.abs(slope + 0.05));
  // Langmuir (1984), "Mountaincraft and Leadership", as GRASS's r.walk has it.
  if (rule === 'langmuir') return 0.72 + (slope >= 0 ? 6 : slope >= STEEP ? 1.9998 : -1.9998) * slope;
  const factor = board.callBack(rule as (slope: number) => unknown, slope);
  if (typeof factor === 'number' && factor >= 0) return factor;
  throw new InputError(`the slope function must give 0 or more, got ${show(factor)} for a slope of ${slope}`);
}

/** No slope has a lower factor. Of a caller's function nothing is known. */
export function leastSlopeFactor({ shape }: Board): number {
  const rule = shape.rules.slope;
  if (rule === undefined) return 1;
  return rule === 'tobler' ? 0.6 : rule === 'langmuir' ? 0.295 : 0;
}

/** One over each factorial, and each power of two from a half up. */
const COEFFICIENTS = /* @__PURE__ */ series(13, 1, (value, term) => value / term);
const POWERS_OF_TWO = /* @__PURE__ */ series(1025, 0.5, (value) => 2 * value);
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

/**
 * e to a power of 0 or more, good to the last bit or two. `Math.exp` differs between browsers and from the kernel,
 * and then so would the costs. This takes out a power of two, and sums the Taylor series of the rest.
 */
function exp(power: number): number {
  const bounded = Math.min(power, 710);
  const halvings = Math.floor(bounded * Math.LOG2E + 0.5);
  const rest = bounded - halvings * LN2_HIGH - halvings * LN2_LOW;
  let sum = 0;
  for (let term = COEFFICIENTS.length - 1; term >= 0; term--) sum = sum * rest + COEFFICIENTS[term];
  // The table is one power behind, since 2^1024 is no float.
  return (sum + sum) * POWERS_OF_TWO[halvings];
}

function series(length: number, first: number, next: (value: number, term: number) => number): Float64Array {
  const values = new Float64Array(length).fill(first);
  for (let term = 1; term < length; term++) values[term] = next(values[term - 1], term);
  return values;
}
