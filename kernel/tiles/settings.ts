// How the next tiles are searched.

export let moves = 4;
/** The corner rule, by its place in `CORNERS` of src/grid/shape.ts. */
export let corners = 0;
export let baseFriction: f64 = 0;
export let backwards = false;
/** Whether the marks are to tell the way back. */
export let traced = false;
/** No step costs less. */
export let leastStep: f64 = 0;
/** No cell gets this cost or more. */
export let ceiling: f64 = 0;
/** Whether tiles are swept in whole numbers, and then the travel of every step. */
export let whole = false;
export let wholeTravel = 0;

/** `travel` is -1 where whole numbers will not do. */
export function configure(
  count: i32,
  rule: i32,
  friction: f64,
  back: bool,
  trace: bool,
  least: f64,
  top: f64,
  travel: i32,
): void {
  moves = count;
  corners = rule;
  baseFriction = friction;
  backwards = back;
  traced = trace;
  leastStep = least;
  ceiling = top;
  whole = travel >= 0;
  wholeTravel = travel;
}
