// How the next tiles are searched. src/search/engines/tiles/settings.ts lists these as floats, in this order.
import { SETTINGS } from './layout';
import { indexTable } from './table';

/** 4, 8 or 16. Hexagons have 8, of which two are infinitely long. */
export let directions = 4;
export let hexagonal = false;
/** The corner rule and the slope, by their places in the lists of src/grid/rules.ts. No slope is -1, and a table comes last. */
export let corners = 0;
export let slope = -1;
/** Whether a step pays the friction of the cell that it enters, and not the mean. */
export let entered = false;
/** Whether steps are taken against their direction, and whether at the mean of both. */
export let backwards = false;
export let bothWays = false;
export let baseFriction: f64 = 0;
/** No cell gets a higher cost. */
export let limit: f64 = 0;
/** The travel of every step where tiles are swept in whole numbers, and otherwise -1. */
export let wholeTravel = -1;
/** The side of the unit. */
export let size = 1;
/** Whether some ground may be free to cross. */
export let mayBeFree = false;
export let maxGrade: f64 = 0;
/** The kind of cell between which steps are level, or -1. */
export let levelKind = -1;

export function configure(): void {
  directions = <i32>setting(0);
  hexagonal = setting(1) > 0;
  corners = <i32>setting(2);
  slope = <i32>setting(3);
  entered = setting(4) > 0;
  backwards = setting(5) > 0;
  bothWays = setting(6) > 0;
  baseFriction = setting(7);
  limit = setting(8);
  wholeTravel = <i32>setting(9);
  size = <i32>setting(10);
  mayBeFree = setting(11) > 0;
  maxGrade = setting(12);
  levelKind = <i32>setting(13);
  indexTable(<usize>setting(14));
}

function setting(rank: usize): f64 {
  return load<f64>(SETTINGS + 8 * rank);
}
