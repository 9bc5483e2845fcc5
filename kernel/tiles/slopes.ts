// The factors of src/steps/slopes.ts, by the same sums in the same order.
import { ELEVATIONS, halfLengths, KINDS, LINE, ROW, SIDE } from './layout';
import { levelKind, maxGrade, slope } from './settings';
import { highest, lookUp, lowest, scale, WHOLE } from './table';

/** The rules, by their place in `SLOPES` of src/grid/rules.ts. */
const TOBLER = 0;
const LANGMUIR = 1;

// The loops read their numbers from memory, where a constant would be built anew at each use.
const NUMBERS = memory.data<f64>(
  [
    Infinity,
    0.72,
    6,
    1.9998,
    0.2125,
    3.5,
    710,
    Math.LOG2E,
    0.6931471803691238,
    1.9082149292705877e-10,
    0.05,
    0.7147477299674149,
    0.5036742124615244,
    4503599627370496 + 1022,
    0.5,
    WHOLE,
  ],
  8,
);
const TERMS = 14;
/** One over each factorial. */
const COEFFICIENTS = memory.data(8 * TERMS, 8);
for (let term = 0, value: f64 = 1; term < TERMS; value /= <f64>++term)
  store<f64>(COEFFICIENTS + 8 * term, value);

/**
 * Multiplies the travel of each step in `direction`, in the plane `flatOut`, by its factor, and writes it to `out`.
 * And so for each step back.
 */
export function applySlopes(
  flatOut: usize,
  flatHome: usize,
  out: usize,
  home: usize,
  direction: i32,
  ahead: usize,
): void {
  if (slope === TOBLER) inline.always(apply(flatOut, flatHome, out, home, direction, ahead, true));
  else inline.always(apply(flatOut, flatHome, out, home, direction, ahead, false));
}

/** `tobler` must be a constant, for which the compiler then makes a loop of its own. */
function apply(
  flatOut: usize,
  flatHome: usize,
  out: usize,
  home: usize,
  direction: i32,
  ahead: usize,
  tobler: bool,
): void {
  const infinite = number(0);
  const levelPace = number(1);
  const climb = number(2);
  const descent = number(3);
  const steep = number(4);
  const growth = number(5);
  const mostPower = number(6);
  const log2e = number(7);
  const ln2High = number(8);
  const ln2Low = number(9);
  const best = number(10);
  const gentleFactor = number(11);
  const steepFactor = number(12);
  const exponentShift = number(13);
  const half = number(14);
  const low = f64x2.splat(lowest);
  const high = f64x2.splat(highest);
  const perGrade = f64x2.splat(scale);
  const whole = number(15);
  for (let y: usize = 0; y < <usize>SIDE; y++) {
    const halfLength = inline.always(halfLengths(y, direction));
    const length = f64x2.add(halfLength, halfLength);
    for (let at = ELEVATIONS + LINE * y, to = ROW * y; to < ROW * y + LINE; at += 16, to += 16) {
      let rise = f64x2.sub(v128.load(at + ahead), v128.load(at));
      if (levelKind >= 0) rise = v128.andnot(rise, inline.always(areLevel(at, ahead)));
      const grade = f64x2.div(f64x2.abs(rise), length);
      let up: v128;
      let down: v128;
      if (tobler) {
        const power = f64x2.pmin(mostPower, f64x2.mul(growth, grade));
        const halvings = f64x2.floor(f64x2.add(f64x2.mul(power, log2e), half));
        const rest = f64x2.sub(f64x2.sub(power, f64x2.mul(halvings, ln2High)), f64x2.mul(halvings, ln2Low));
        const square = f64x2.mul(rest, rest);
        const cosh = inline.always(everyOtherTerm(0, square));
        const sinh = f64x2.mul(rest, inline.always(everyOtherTerm(1, square)));
        // This puts the exponent of 2^(halvings - 1) in the lowest bits, and then moves it to its place.
        const scale = i64x2.shl(f64x2.add(halvings, exponentShift), 52);
        const sum = f64x2.add(cosh, sinh);
        const grown = f64x2.mul(f64x2.add(sum, sum), scale);
        up = f64x2.mul(gentleFactor, grown);
        down = v128.bitselect(
          f64x2.mul(gentleFactor, f64x2.sub(cosh, sinh)),
          f64x2.mul(steepFactor, grown),
          f64x2.lt(grade, best),
        );
      } else if (slope === LANGMUIR) {
        const braking = f64x2.mul(descent, grade);
        up = f64x2.add(levelPace, f64x2.mul(climb, grade));
        down = f64x2.add(levelPace, v128.bitselect(braking, f64x2.neg(braking), f64x2.gt(grade, steep)));
      } else {
        up = inline.always(lookUp(grade, low, high, perGrade, whole));
        down = inline.always(lookUp(f64x2.neg(grade), low, high, perGrade, whole));
      }
      const falls = i64x2.shr_s(rise, 63);
      const there = f64x2.mul(v128.load(flatOut + to), v128.bitselect(down, up, falls));
      const back = f64x2.mul(v128.load(flatHome + to), v128.bitselect(up, down, falls));
      // Infinity times 0 is a NaN, which bars the step.
      v128.store(out + to, f64x2.pmin(infinite, there));
      v128.store(home + to, f64x2.pmin(infinite, back));
    }
  }
}

/**
 * Bars both ways of each step that is steeper than `maxGrade`. A knight's is tried in two halves, by the cells at `first`
 * and at `ahead - first`. For any other step `first` is 0.
 */
export function barSteep(there: usize, back: usize, direction: i32, ahead: usize, first: usize): void {
  const infinite = number(0);
  for (let y: usize = 0; y < <usize>SIDE; y++) {
    const half = halfLengths(y, direction);
    for (let at = ELEVATIONS + LINE * y, to = ROW * y; to < ROW * y + LINE; at += 16, to += 16) {
      const start = v128.load(at);
      const end = v128.load(at + ahead);
      let rise = f64x2.abs(f64x2.sub(end, start));
      if (first !== 0) {
        const middle = f64x2.mul(f64x2.add(v128.load(at + first), v128.load(at + ahead - first)), number(14));
        rise = f64x2.pmax(f64x2.abs(f64x2.sub(middle, start)), f64x2.abs(f64x2.sub(end, middle)));
        rise = f64x2.add(rise, rise);
      }
      let barred = f64x2.gt(f64x2.div(rise, f64x2.add(half, half)), f64x2.splat(maxGrade));
      if (levelKind >= 0) barred = v128.andnot(barred, areLevel(at, ahead));
      v128.store(there + to, v128.bitselect(infinite, v128.load(there + to), barred));
      v128.store(back + to, v128.bitselect(infinite, v128.load(back + to), barred));
    }
  }
}

/** A mask of the two steps, from the cells whose heights are at `at`, that have the level kind at both ends. */
function areLevel(at: usize, ahead: usize): v128 {
  const here = (at - ELEVATIONS) >> 2;
  const wanted = i16x8.splat(<i16>levelKind);
  const ends = v128.and(
    i16x8.eq(v128.load(here, KINDS), wanted),
    i16x8.eq(v128.load(here + (ahead >> 2), KINDS), wanted),
  );
  return i64x2.extend_low_i32x4_s(i32x4.extend_low_i16x8_s(ends));
}

function number(place: usize): v128 {
  return v128.load_splat<f64>(NUMBERS + 8 * place);
}

function everyOtherTerm(first: usize, square: v128): v128 {
  const at = COEFFICIENTS + 8 * first;
  const fourth = f64x2.mul(square, square);
  const low = f64x2.add(
    inline.always(pair(at, square)),
    f64x2.mul(fourth, inline.always(pair(at + 32, square))),
  );
  const high = f64x2.add(
    inline.always(pair(at + 64, square)),
    f64x2.mul(fourth, v128.load_splat<f64>(at, 96)),
  );
  return f64x2.add(low, f64x2.mul(f64x2.mul(fourth, fourth), high));
}

function pair(at: usize, square: v128): v128 {
  return f64x2.add(v128.load_splat<f64>(at), f64x2.mul(square, v128.load_splat<f64>(at, 16)));
}
