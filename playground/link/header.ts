import { checkChoice, checkWhole, InputError, show } from '../../src/base/checks.js';
import { STAGGERS } from '../../src/grid/rules.js';
import { Shape } from '../../src/grid/shape.js';
import type { Link } from '../../src/grid/types.js';
import { isLabel } from '../model/places.js';
import { LESSONS, MAX_LINKS, MODES, OUTSIDE, type Pin, type Setup } from '../model/setup.js';
import { checkFits } from '../model/terrain.js';

/** The first line of a link: all but the cells. */
export interface Header extends Omit<Setup, 'terrain'> {
  width: number;
  height: number;
  /** How many kinds of cell there are. */
  kinds: number;
}

/** Each turns a header into one of the next version, from version 1 on. */
const MIGRATIONS: readonly ((header: Header) => Header)[] = [
  // Version 2 added hexagons, links and the lesson's step.
  (header) => ({ ...header, stagger: 'odd-r', links: [], step: 0 }),
  // Version 3 added the Seal tab.
  (header) => ({
    ...header,
    mode: checkChoice(
      'mode',
      header.mode,
      MODES.filter((mode) => mode !== 'seal'),
    ),
  }),
];

/** JSON writes the cost Infinity of a link as null. */
export function headerOf({ terrain, ...settings }: Setup): Header {
  return { width: terrain.width, height: terrain.height, kinds: terrain.tolls.length, ...settings };
}

/** Reads and checks a header. Anyone may have written it. */
export function readHeader(line: string, version: number): Header {
  const given = MIGRATIONS.slice(version - 1).reduce((header, migrate) => migrate(header), parse(line));
  const { width, height } = given;
  checkFits(width, height);
  const shape = new Shape({ width, height, moves: given.moves, corners: given.corners });
  const places = readPlaces(given.places, shape);
  const ends = [...places.map(({ label }) => label), OUTSIDE];
  const header: Header = {
    width,
    height,
    kinds: checkWhole('kinds', given.kinds, 1),
    friction: checkAmount('friction', given.friction),
    moves: shape.moves,
    corners: shape.corners,
    stagger: checkChoice('stagger', given.stagger, STAGGERS),
    links: readLinks(given.links, shape),
    places,
    outside: checkChoice('outside', given.outside, [true, false]),
    from: checkChoice('from', given.from, ends),
    to: checkChoice('to', given.to, ends),
    mode: checkChoice('mode', given.mode, MODES),
    lesson: checkChoice('lesson', given.lesson, LESSONS),
    budget: given.budget === null ? null : checkAmount('budget', given.budget),
    step: given.step === null ? null : checkWhole('step', given.step, 0),
  };
  const unknown = Object.keys(given).find((key) => !Object.hasOwn(header, key));
  if (unknown !== undefined) throw new InputError(`the playground cannot show its ${show(unknown)}`);
  return header;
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

function readLinks(links: readonly Required<Link>[], shape: Shape): Required<Link>[] {
  if (!Array.isArray(links)) throw new InputError(`links must be a list, got ${show(links)}`);
  if (links.length > MAX_LINKS) throw new InputError(`it has more than the limit of ${MAX_LINKS} links`);
  return links.map((link: Required<Link>) => {
    const [from, to] = [link?.from, link?.to].map((end) => shape.cellAt(end, "a link's end"));
    if (from === to) throw new InputError('a link needs two cells');
    return {
      from: shape.point(from),
      to: shape.point(to),
      cost: link.cost === null ? Infinity : checkAmount("a link's cost", link.cost),
      oneWay: checkChoice('oneWay', link.oneWay, [true, false]),
    };
  });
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
