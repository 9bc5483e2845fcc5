// Heights of 0 in a corner are the sea, or the blank margin that warping leaves. A margin ends abruptly, and in a straight line.
import type { RasterReader } from '../../geo/types.js';
import type { Point } from '../../grid/types.js';

/** In metres, and as a multiple of the next step: a cliff that is a margin's whatever its course. */
const [CLIFF_HEIGHT, CLIFF_RATIO] = [20, 10];

/** Along a straight edge, a step need only be this many times the next. */
const STEP_RATIO = 2;

/** Where along an edge it is tried, as shares of its length. */
const TRIALS = [0.2, 0.35, 0.5, 0.65, 0.8];

/** In cells, and as a share of the margin's breadth: how far its edge may bend. */
const [SLACK, BEND] = [1.5, 0.25];

/** The heights along a line of cells. */
type Profile = (step: number) => number;

export function hasBlankMargin(heights: RasterReader, metresPerHeight: number): boolean {
  const { width, height } = heights;
  return heights.findBlankCorners().some((corner) => {
    const at = (across: number, down: number): number =>
      heights.read({ x: Math.abs(corner.x - across), y: Math.abs(corner.y - down), width: 1, height: 1 })
        .values[0];
    const steps = Math.max(width, height) - 1;
    const along = (size: number, step: number): number => Math.round((step * (size - 1)) / steps);
    const inwards = shoreOf((step) => at(along(width, step), along(height, step)), steps + 1);
    const isCliff =
      inwards !== null &&
      inwards.jump * metresPerHeight >= CLIFF_HEIGHT &&
      inwards.jump > CLIFF_RATIO * inwards.next;
    return (
      isCliff || isWedge(at, { x: width, y: height }) || isWedge((x, y) => at(y, x), { x: height, y: width })
    );
  });
}

/** Where the zeros along a line end, the step up or down from them, and the step after. Null if they do not end. */
function shoreOf(heightAt: Profile, length: number): { at: number; jump: number; next: number } | null {
  let at = 0;
  while (at < length - 1 && heightAt(at) === 0) at++;
  if (at >= length - 1) return null;
  return { at, jump: Math.abs(heightAt(at)), next: Math.abs(heightAt(at + 1) - heightAt(at)) };
}

/** Whether the zeros in the corner at 0,0 are a triangle that is longer in x, with a step all along its edge. */
function isWedge(heightAt: (x: number, y: number) => number, size: Point): boolean {
  if (size.x < 2 || size.y < 2) return false;
  // One line in from each side, since the outermost may be blank from end to end.
  const length = shoreOf((x) => heightAt(x, 1), size.x)?.at ?? 0;
  const breadth = shoreOf((y) => heightAt(1, y), size.y)?.at ?? 0;
  if (breadth < 2 || length < Math.max(breadth, 2 * TRIALS.length)) return false;
  let steps = 0;
  for (const share of TRIALS) {
    const shore = shoreOf((y) => heightAt(Math.round(share * length), y), size.y);
    const expected = 1 + (1 - share) * (breadth - 1);
    if (shore === null || Math.abs(shore.at - expected) > SLACK + BEND * share * breadth) return false;
    if (shore.jump > STEP_RATIO * shore.next) steps++;
  }
  return steps >= TRIALS.length - 1;
}
