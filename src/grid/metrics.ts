import { straightLine } from './lengths.js';
import type { Rules } from './rules.js';

/** What a metric needs to know of a shape. */
interface Geometry
  extends Record<'width' | 'height' | 'leastWidth' | 'leastHeight', number>,
    Record<'wrapsX' | 'wrapsY' | 'staggersRows' | 'staggersColumns', boolean> {
  rules: Rules;
}

/** How a gap in a shape's `across` and `down` makes a distance. It never falls as either grows. */
export class Metric {
  /** After how much each axis comes round to itself; 0 if it does not wrap. */
  readonly roundAcross: number;
  readonly roundDown: number;

  /** The distance is the greatest of some sums, with two `weights` each. If `squared`, it is the square of the straight line. */
  constructor(
    {
      width,
      height,
      wrapsX,
      wrapsY,
      staggersRows,
      staggersColumns,
    }: Omit<Geometry, 'leastWidth' | 'leastHeight' | 'rules'>,
    private readonly weights: readonly number[],
    private readonly squared = false,
  ) {
    this.roundAcross = wrapsX ? width * (staggersRows ? 2 : 1) : 0;
    this.roundDown = wrapsY ? height * (staggersColumns ? 2 : 1) : 0;
  }

  of(across: number, down: number): number {
    const { weights } = this;
    if (this.squared)
      return across * weights[0] * (across * weights[0]) + down * weights[1] * (down * weights[1]);
    let most = 0;
    for (let at = 0; at < weights.length; at += 2)
      most = Math.max(most, across * weights[at] + down * weights[at + 1]);
    return most;
  }
}

/** The steps from east round to south. */
const HEADINGS = [
  [1, 0],
  [2, 1],
  [1, 1],
  [1, 2],
  [0, 1],
];

/** The length of the shortest walk over an empty grid. Such a walk takes only the two steps nearest to its heading. */
export function walkingMetric(shape: Geometry): Metric {
  const { leastWidth: width, leastHeight: height } = shape;
  const { moves, diagonal } = shape.rules;
  if (shape.staggersRows) return new Metric(shape, [width / 2, width / 2, 0, width]);
  if (shape.staggersColumns) return new Metric(shape, [width / 2, width / 2, width, 0]);
  const headings = HEADINGS.filter(([x, y]) => x + y <= (moves === 4 ? 1 : moves === 8 ? 2 : 3));
  const lengthOf = ([x, y]: number[]): number =>
    diagonal !== undefined && x === y ? diagonal * width : straightLine(x * width, y * height);
  const weights = headings.slice(1).flatMap((second, rank) => {
    const first = headings[rank];
    // The sum that gives each of the two steps its own length. Their determinant is 1.
    return [
      second[1] * lengthOf(first) - first[1] * lengthOf(second),
      first[0] * lengthOf(second) - second[0] * lengthOf(first),
    ];
  });
  return new Metric(shape, weights);
}

/** The square of the straight line between the centres of two cells. */
export function squaredMetric(shape: Geometry): Metric {
  const { leastWidth: width, leastHeight: height } = shape;
  const apart = (width * Math.sqrt(3)) / 2;
  const weights = shape.staggersRows
    ? [width / 2, apart]
    : shape.staggersColumns
      ? [apart, width / 2]
      : [width, height];
  return new Metric(shape, weights, true);
}
