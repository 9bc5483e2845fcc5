// A slope table, by the sums of src/steps/slopes.ts. Even buckets over its grades say where to begin looking.
import { BUCKETS, SEGMENTS } from './layout';

const LAST_BUCKET = 1023;
/** The bytes of a grade, a factor and a gradient. */
const SEGMENT: usize = 24;
/** Adding this rounds a float, and leaves the whole number in its lowest bits. */
export const WHOLE: f64 = 4503599627370496;

export let lowest: f64 = 0;
export let highest: f64 = 0;
export let scale: f64 = 0;

/** Readies a table of so many floats, if there is one. */
export function indexTable(floats: usize): void {
  if (floats === 0) return;
  const end = floats << 3;
  lowest = load<f64>(SEGMENTS);
  highest = load<f64>(end - SEGMENT, SEGMENTS);
  scale = min(<f64>LAST_BUCKET / (highest - lowest), f64.MAX_VALUE);
  // No grade is at least a NaN, so every search ends here.
  store<f64>(end, NaN, SEGMENTS);
  for (let bucket = 0, at: usize = 0; bucket <= LAST_BUCKET; bucket++) {
    while ((load<f64>(at + SEGMENT, SEGMENTS) - lowest) * scale + WHOLE < WHOLE + <f64>bucket) at += SEGMENT;
    store<u16>(2 * bucket, at, BUCKETS);
  }
}

/** The factors of two slopes, given `lowest`, `highest`, `scale` and 2^52 as vectors. One beyond the ends gets a NaN. */
export function lookUp(slopes: v128, low: v128, high: v128, perGrade: v128, whole: v128): v128 {
  const held = f64x2.pmin(high, f64x2.pmax(low, slopes));
  const buckets = f64x2.add(f64x2.mul(f64x2.sub(held, low), perGrade), whole);
  const first = inline.always(segmentOf(f64x2.extract_lane(held, 0), i32x4.extract_lane(buckets, 0)));
  const second = inline.always(segmentOf(f64x2.extract_lane(held, 1), i32x4.extract_lane(buckets, 2)));
  const beyond = f64x2.sub(held, inline.always(both(first, second, 0)));
  const rise = f64x2.mul(beyond, inline.always(both(first, second, 16)));
  const factors = f64x2.add(inline.always(both(first, second, 8)), rise);
  return v128.or(f64x2.abs(factors), f64x2.ne(held, slopes));
}

function segmentOf(slope: f64, bucket: i32): usize {
  let at = <usize>load<u16>(2 * bucket, BUCKETS);
  while (load<f64>(at, SEGMENTS + SEGMENT) <= slope) at += SEGMENT;
  return at;
}

function both(first: usize, second: usize, part: usize): v128 {
  return f64x2.replace_lane(
    f64x2.splat(load<f64>(first + part, SEGMENTS)),
    1,
    load<f64>(second + part, SEGMENTS),
  );
}
