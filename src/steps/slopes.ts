// The factor by which a slope, as rise over run, multiplies a step's travel. Both named ones give seconds a metre.
// kernel/tiles/slopes.ts does the same sums in the same order.

import { InputError, show } from '../base/checks.js';
import type { View } from '../grid/view.js';

/** Langmuir's walker is quickest on this slope, and brakes on a steeper one. */
const STEEP = -0.2125;

export function slopeFactor(view: View, slope: number): number {
  const rule = view.shape.rules.slope;
  // Tobler (1993), "Three presentations on geographical analysis and modeling".
  if (rule === 'tobler') return tobler(slope);
  // Langmuir (1984), "Mountaincraft and Leadership", as GRASS's r.walk has it.
  if (rule === 'langmuir') return 0.72 + (slope >= 0 ? 6 : slope >= STEEP ? 1.9998 : -1.9998) * slope;
  if (typeof rule === 'object') return interpolate(view.shape.segments, slope);
  const factor = view.lineage.callBack(rule as (slope: number) => unknown, slope);
  if (typeof factor === 'number' && factor >= 0) return factor;
  throw new InputError(`the slope function must give 0 or more, got ${show(factor)} for a slope of ${slope}`);
}

/** No slope has a lower factor. Of a caller's function nothing is known. */
export function leastSlopeFactor({ shape }: View): number {
  const rule = shape.rules.slope;
  if (rule === undefined) return 1;
  if (typeof rule === 'object') return shape.leastFactor;
  return rule === 'tobler' ? 0.6 : rule === 'langmuir' ? 0.295 : 0;
}

function interpolate(segments: Float64Array, slope: number): number {
  let low = 0;
  let high = segments.length / 3 - 1;
  if (slope < segments[0] || slope > segments[3 * high]) return Infinity;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (segments[3 * middle] <= slope) low = middle;
    else high = middle - 1;
  }
  // Rounding could take it just below 0.
  return Math.abs(segments[3 * low + 1] + (slope - segments[3 * low]) * segments[3 * low + 2]);
}

/** One over each factorial, and each power of two from a half up. */
const COEFFICIENTS = /* @__PURE__ */ series(14, 1, (value, term) => value / term);
const POWERS_OF_TWO = /* @__PURE__ */ series(1025, 0.5, (value) => 2 * value);
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;
/** 0.6 e^0.175 and 0.6 e^-0.175. */
const GENTLE_FACTOR = 0.7147477299674149;
const STEEP_FACTOR = 0.5036742124615244;

/**
 * 0.6 e^(3.5 |slope + 0.05|), good to the last bit or two. `Math.exp` differs between browsers and from the kernel,
 * and then so would the costs. This takes a power of two out of e^(3.5 |slope|) and sums the Taylor series of the
 * rest, which the kernel then needs only once for a step and its opposite.
 */
function tobler(slope: number): number {
  const power = Math.min(3.5 * Math.abs(slope), 710);
  const halvings = Math.floor(power * Math.LOG2E + 0.5);
  const rest = power - halvings * LN2_HIGH - halvings * LN2_LOW;
  const cosh = everyOtherTerm(0, rest * rest);
  const sinh = rest * everyOtherTerm(1, rest * rest);
  if (slope < 0 && slope > -0.05) return GENTLE_FACTOR * (cosh - sinh);
  // The table is one power behind, since 2^1024 is no float.
  return (slope < 0 ? STEEP_FACTOR : GENTLE_FACTOR) * (2 * (cosh + sinh) * POWERS_OF_TWO[halvings]);
}

/** By Estrin's scheme, whose parts need not wait for each other. */
function everyOtherTerm(first: number, square: number): number {
  const fourth = square * square;
  const low = pair(first, square) + fourth * pair(first + 4, square);
  const high = pair(first + 8, square) + fourth * COEFFICIENTS[first + 12];
  return low + fourth * fourth * high;
}

function pair(term: number, square: number): number {
  return COEFFICIENTS[term] + square * COEFFICIENTS[term + 2];
}

function series(length: number, first: number, next: (value: number, term: number) => number): Float64Array {
  const values = new Float64Array(length).fill(first);
  for (let term = 1; term < length; term++) values[term] = next(values[term - 1], term);
  return values;
}
