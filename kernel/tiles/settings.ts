// How the next tiles are searched. src/search/tiles/kernel.ts writes these as floats, in this order, and then calls `configure`.
import { SETTINGS } from './layout';

/** 4, 8 or 16. Hexagons have 8, of which two are infinitely long. */
export let directions = 4;
export let hexagonal = false;
/** The corner rule and the slope, by their places in the lists of src/grid/rules.ts. No slope is -1. */
export let corners = 0;
export let slope = -1;
/** Whether a step pays the friction of the cell that it enters, and not the mean. */
export let entered = false;
/** Whether steps are taken against their direction, and whether at the mean of both. */
export let backwards = false;
export let bothWays = false;
/** Whether the marks are to tell the way back. */
export let traced = false;
export let baseFriction: f64 = 0;
/** No step costs less. */
export let leastStep: f64 = 0;
/** No cell gets this cost or more. */
export let ceiling: f64 = 0;
/** The travel of every step where tiles are swept in whole numbers, and otherwise -1. */
export let wholeTravel = -1;
/** The side of the unit. */
export let size = 1;

export function configure(): void {
  directions = <i32>setting(0);
  hexagonal = setting(1) > 0;
  corners = <i32>setting(2);
  slope = <i32>setting(3);
  entered = setting(4) > 0;
  backwards = setting(5) > 0;
  bothWays = setting(6) > 0;
  traced = setting(7) > 0;
  baseFriction = setting(8);
  leastStep = setting(9);
  ceiling = setting(10);
  wholeTravel = <i32>setting(11);
  size = <i32>setting(12);
}

function setting(rank: usize): f64 {
  return load<f64>(SETTINGS + 8 * rank);
}
