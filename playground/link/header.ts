import { checkChoice, InputError, show } from '../../src/grid/checks.js';
import { Shape } from '../../src/grid/shape.js';
import { isLabel } from '../model/places.js';
import { LESSONS, MODES, OUTSIDE, type Pin, type Setup } from '../model/setup.js';
import { checkFits } from '../model/terrain.js';

/** The first line of a link: all but the cells. */
export interface Header extends Omit<Setup, 'terrain'> {
  width: number;
  height: number;
  /** How many kinds of cell there are. */
  kinds: number;
}

export function headerOf({ terrain, ...settings }: Setup): Header {
  return { width: terrain.width, height: terrain.height, kinds: terrain.tolls.length, ...settings };
}

/** Reads and checks a header. Anyone may have written it. */
export function readHeader(line: string): Header {
  const given = parse(line);
  const { width, height, kinds } = given;
  checkFits(width, height);
  if (!Number.isInteger(kinds) || kinds < 1)
    throw new InputError(`kinds must be 1 or more, got ${show(kinds)}`);
  const shape = new Shape({ width, height, moves: given.moves, corners: given.corners });
  const places = readPlaces(given.places, shape);
  const ends = [...places.map(({ label }) => label), OUTSIDE];
  return {
    width,
    height,
    kinds,
    friction: checkAmount('friction', given.friction),
    moves: shape.moves,
    corners: shape.corners,
    places,
    outside: checkChoice('outside', given.outside, [true, false]),
    from: checkChoice('from', given.from, ends),
    to: checkChoice('to', given.to, ends),
    mode: checkChoice('mode', given.mode, MODES),
    lesson: checkChoice('lesson', given.lesson, LESSONS),
    budget: given.budget === null ? null : checkAmount('budget', given.budget),
  };
}

function parse(line: string): Header {
  try {
    return { ...JSON.parse(line) };
  } catch {
    throw new InputError('its header is not JSON');
  }
}

function checkAmount(name: string, value: number): number {
  if (Number.isFinite(value) && value >= 0) return value;
  throw new InputError(`${name} must be finite and 0 or more, got ${show(value)}`);
}

function readPlaces(places: readonly Pin[], shape: Shape): Pin[] {
  if (!Array.isArray(places)) throw new InputError(`places must be a list, got ${show(places)}`);
  return places.map((pin: Pin, rank) => {
    const point = shape.point(shape.cellAt(pin, 'a place'));
    const { label } = pin;
    if (isLabel(label) && places.findIndex((other) => other.label === label) === rank)
      return { ...point, label };
    throw new InputError(`a place's label must be its own, A to Z or 27 to 99, got ${show(label)}`);
  });
}
