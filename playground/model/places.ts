import { InputError } from '../../src/base/checks.js';
import type { Point } from '../../src/grid/types.js';
import { MAX_PLACES, OUTSIDE, type Pin, type Setup } from './setup.js';

const LABELS = Array.from({ length: MAX_PLACES }, (_, rank) =>
  rank < 26 ? String.fromCharCode(65 + rank) : String(rank + 1),
);

export function isLabel(label: unknown): label is string {
  return LABELS.includes(label as string);
}

/** Pins for these points. A point keeps the label it asks for if it can, and otherwise gets the first free one. */
export function pinsOf(points: readonly (Point & { label?: string })[]): Pin[] {
  if (points.length > MAX_PLACES) {
    throw new InputError(`the playground takes up to ${MAX_PLACES} places, got ${points.length}`);
  }
  const asked = points.map(({ label }) => label);
  const free = LABELS.filter((label) => !asked.includes(label));
  return points.map(({ x, y, label }, rank) => ({
    x,
    y,
    label: isLabel(label) && asked.indexOf(label) === rank ? label : (free.shift() as string),
  }));
}

export function pinAt({ places }: Setup, { x, y }: Point): Pin | undefined {
  return places.findLast((pin) => pin.x === x && pin.y === y);
}

export function placeOf({ places }: Setup, label: string): Pin | typeof OUTSIDE {
  return places.find((pin) => pin.label === label) ?? OUTSIDE;
}

/** The change that gives a setup these places, and ends for its route that are among them. */
export function withPlaces(setup: Setup, places: readonly Pin[]): Partial<Setup> {
  const labels = [...places.map(({ label }) => label), OUTSIDE];
  // With under two places an end is the outside for want of better, so a new place takes over.
  const stands = (end: string): boolean =>
    end === OUTSIDE ? setup.places.length >= 2 : labels.includes(end);
  const other = (end: string): string => labels.find((label) => label !== end) ?? OUTSIDE;
  const from = stands(setup.from) ? setup.from : other(setup.to);
  return { places, from, to: stands(setup.to) ? setup.to : other(from) };
}
