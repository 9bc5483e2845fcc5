// The factors of src/steps/slopes.ts, by the same sums in the same order.
import { slope } from './settings';

/** The rules, by their place in `SLOPES` of src/grid/rules.ts. */
const TOBLER = 0;

const TERMS = 13;
/** One over each factorial. */
const COEFFICIENTS = memory.data(8 * TERMS, 8);
for (let term = 0, value: f64 = 1; term < TERMS; value /= <f64>++term)
  store<f64>(COEFFICIENTS + 8 * term, value);

/** What `factorsOf` found: the factor one way, and the other. */
export let there = f64x2(1, 1);
export let back = f64x2(1, 1);

export function factorsOf(slopes: v128): void {
  if (slope === TOBLER) {
    inline.always(tobler(slopes));
  } else {
    there = inline.always(langmuir(slopes));
    back = inline.always(langmuir(f64x2.neg(slopes)));
  }
}

function langmuir(slopes: v128): v128 {
  const downhill = v128.bitselect(
    f64x2.splat(1.9998),
    f64x2.splat(-1.9998),
    f64x2.ge(slopes, f64x2.splat(-0.2125)),
  );
  const rate = v128.bitselect(f64x2.splat(6), downhill, f64x2.ge(slopes, f64x2.splat(0)));
  return f64x2.add(f64x2.splat(0.72), f64x2.mul(rate, slopes));
}

/** Both ways at once, since each term of a series has to wait for the one before. */
function tobler(slopes: v128): void {
  const powerThere = inline.always(powerOf(slopes));
  const powerBack = inline.always(powerOf(f64x2.neg(slopes)));
  const halvingsThere = inline.always(halvingsOf(powerThere));
  const halvingsBack = inline.always(halvingsOf(powerBack));
  const restThere = inline.always(restOf(powerThere, halvingsThere));
  const restBack = inline.always(restOf(powerBack, halvingsBack));
  let sumThere = f64x2(0, 0);
  let sumBack = sumThere;
  for (let term = TERMS - 1; term >= 0; term--) {
    const coefficient = v128.load_splat<f64>(COEFFICIENTS + 8 * term);
    sumThere = f64x2.add(f64x2.mul(sumThere, restThere), coefficient);
    sumBack = f64x2.add(f64x2.mul(sumBack, restBack), coefficient);
  }
  there = inline.always(scaled(sumThere, halvingsThere));
  back = inline.always(scaled(sumBack, halvingsBack));
}

function powerOf(slopes: v128): v128 {
  return f64x2.pmin(
    f64x2.splat(710),
    f64x2.mul(f64x2.splat(3.5), f64x2.abs(f64x2.add(slopes, f64x2.splat(0.05)))),
  );
}

function halvingsOf(power: v128): v128 {
  return f64x2.floor(f64x2.add(f64x2.mul(power, f64x2.splat(Math.LOG2E)), f64x2.splat(0.5)));
}

function restOf(power: v128, halvings: v128): v128 {
  const rough = f64x2.sub(power, f64x2.mul(halvings, f64x2.splat(0.6931471803691238)));
  return f64x2.sub(rough, f64x2.mul(halvings, f64x2.splat(1.9082149292705877e-10)));
}

function scaled(sum: v128, halvings: v128): v128 {
  // This puts the exponent of 2^(halvings - 1) in the lowest bits, and then moves it to its place.
  const power = i64x2.shl(f64x2.add(halvings, f64x2.splat(4503599627370496 + 1022)), 52);
  return f64x2.mul(f64x2.splat(0.6), f64x2.mul(f64x2.add(sum, sum), power));
}
