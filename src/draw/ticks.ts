import { formatNumber } from './numbers.js';
import { isEven, type Range } from './scene.js';

const MOST_INTERVALS = 6;

/** A label `share` of the way along a range. */
export interface Tick {
  share: number;
  text: string;
}

/** Two to seven round numbers within a range, or its one value. */
export function ticksOf(range: Range): Tick[] {
  const { least, most } = range;
  if (isEven(range)) return [{ share: 0.5, text: formatNumber(least) }];
  const step = roundNumbersNear((most - least) / MOST_INTERVALS).find(
    (candidate) => (most - least) / candidate <= MOST_INTERVALS,
  ) as number;
  const first = Math.ceil(tidy(least / step));
  const last = Math.floor(tidy(most / step));
  return Array.from({ length: last - first + 1 }, (_, index) => {
    const value = tidy((first + index) * step);
    return {
      share: (value - least) / (most - least),
      text: Math.abs(value) < 1e9 ? String(value) : value.toExponential(),
    };
  });
}

/** Labels for the values at the start, the middle and the end of a ramp. The middle has one if a round number is near it. */
export function rampTicksOf([start, middle, end]: number[]): Tick[] {
  const round = Number(middle.toPrecision(2));
  const isNear = Math.abs(round - middle) < Math.abs(end - start) / 20;
  return [
    { share: 0, text: formatNumber(start, 3) },
    ...(isNear ? [{ share: 0.5, text: formatNumber(round) }] : []),
    { share: 1, text: formatNumber(end, 3) },
  ];
}

/** The greatest of 1, 2 and 5 times a power of ten that is no more than `value`. */
export function roundDown(value: number): number {
  return Math.max(...roundNumbersNear(value).filter((candidate) => candidate <= value));
}

/** In order, from below `value` to above it. */
function roundNumbersNear(value: number): number[] {
  const exponent = Math.floor(Math.log10(value));
  return [0.5, 1, 2, 5, 10, 20].map((factor) => Number(`${factor}e${exponent}`));
}

/** Without the rounding error of a product or a quotient. */
function tidy(value: number): number {
  return Number(value.toPrecision(14));
}
