// What holds for all the steps of a view. Engines and heuristics go by these, and not by its options.
import type { View } from '../grid/view.js';
import { leastSlopeFactor } from './slopes.js';

/** Whether every step into a cell pays the toll that the view has for it. That is not so for a large unit. */
export function tollsAreByCell({ size, census }: View): boolean {
  return size === 1 || census.tolled === 0;
}

/** Whether the layers of toll and friction say all that a step costs: there is no link, climb or slope. */
export function isLevel(view: View): boolean {
  return view.shape.rules.slope === undefined && !view.hasLeaps && tollsAreByCell(view);
}

/** Whether, besides, every step stays within the edges. */
export function isPlain(view: View): boolean {
  return isLevel(view) && view.shape.rules.wrap === 'none';
}

/** Whether a step's length and travel depend on nothing but its direction. */
export function stepsAreUniform(view: View): boolean {
  return isPlain(view) && view.ground.evenFriction && view.shape.lengthsPerRow === 0;
}

/** Whether a step's travel is the same multiple of its length everywhere. */
export function travelIsLength(view: View): boolean {
  return isLevel(view) && view.ground.evenFriction;
}

/** What friction costs over every straight step, or NaN if that is not the same for all. */
export function evenTravel(view: View): number {
  return view.hasLeaps ? Number.NaN : evenFloorTravel(view);
}

/** The same for the steps that are neither links nor climbs. */
export function evenFloorTravel(view: View): number {
  const { ground, shape } = view;
  const even =
    shape.rules.slope === undefined &&
    tollsAreByCell(view) &&
    ground.evenFriction &&
    (ground.frictionless || shape.square);
  return even ? ground.leastFriction * shape.leastWidth : Number.NaN;
}

/** Whether cheapest ways are all as long, since length is all that they pay for. */
export function costIsLength(view: View): boolean {
  return travelIsLength(view) && !view.ground.frictionless && view.census.tolled === 0;
}

/** Whether every step has a way back that differs only in the toll of the cell entered. */
export function stepsAreReversible(view: View): boolean {
  const { shape, census } = view;
  return (
    tollsAreByCell(view) &&
    shape.rules.slope === undefined &&
    shape.rules.charge === 'mean' &&
    census.lopsided === 0
  );
}

/** No step but a link or a climb costs less than this for each unit of its length. */
export function leastRate(view: View): number {
  return view.ground.leastFriction * leastSlopeFactor(view);
}

/** Whether every step costs a whole number or a half, so that sums are never rounded. */
export function sumsAreExact(view: View): boolean {
  const { census, shape } = view;
  const wholeTravel = view.ground.frictionless || (shape.whole && shape.rules.slope === undefined);
  return wholeTravel && census.fractional + census.fractionalLeaps === 0;
}
