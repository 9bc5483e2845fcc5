import { Grid } from '../../src/grid/grid.js';
import type { Corners, Link, Moves, Point, Stagger } from '../../src/grid/types.js';
import { PLAIN, type Terrain } from './terrain.js';

export const MODES = ['connect', 'route', 'field', 'budget', 'seal', 'steps'] as const;
export const LESSONS = ['heap', 'deque', 'bitboard', 'meet', 'three-fields'] as const;
export type Mode = (typeof MODES)[number];
export type Lesson = (typeof LESSONS)[number];

export const MAX_PLACES = 99;
export const MAX_LINKS = 10_000;
/** As an end of a route, in place of a label. */
export const OUTSIDE = 'outside';

export interface Pin extends Point {
  /** A capital letter or, once those run out, a number. No two pins share one. */
  label: string;
}

/** What the page shows of a map. Undo leaves it alone, unless it goes back to another map. */
export interface Outlook {
  mode: Mode;
  lesson: Lesson;
  /** The most toll that the budget's route may pay; null for the least that gets through. */
  budget: number | null;
  /** Of the lesson, from 0; null for its last. */
  step: number | null;
}

/** Everything that the user has made. */
export interface Setup extends Outlook {
  terrain: Terrain;
  /** Of the cells whose own friction is `PLAIN`. */
  friction: number;
  moves: Moves;
  corners: Corners;
  /** It counts only with 6 moves. */
  stagger: Stagger;
  /** A later one replaces an earlier one in the same direction. */
  links: readonly Required<Link>[];
  places: readonly Pin[];
  /** Whether the outside is one of the places to connect. */
  outside: boolean;
  /** The ends of a route: each the label of a place, or `OUTSIDE`. */
  from: string;
  to: string;
}

/** A setup with the library's defaults for whatever is not given. */
export function setupOf(terrain: Terrain, places: readonly Pin[], rest: Partial<Setup> = {}): Setup {
  return {
    terrain,
    friction: 0,
    moves: 4,
    corners: 'avoid',
    stagger: 'odd-r',
    links: [],
    places,
    outside: false,
    from: places[0]?.label ?? OUTSIDE,
    to: places[1]?.label ?? OUTSIDE,
    mode: 'route',
    lesson: 'deque',
    budget: null,
    step: 0,
    ...rest,
  };
}

export function gridOf({ terrain, friction: plain, moves, corners, stagger, links }: Setup): Grid {
  const { width, height, cells, tolls, frictions } = terrain;
  const layer = (values: Float64Array): Float64Array => {
    const spread = new Float64Array(cells.length);
    for (let index = 0; index < cells.length; index++) spread[index] = values[cells[index]];
    return spread;
  };
  const even = frictions.every((value) => value === PLAIN);
  const friction = even ? plain : layer(frictions.map((value) => (value === PLAIN ? plain : value)));
  const rules = { moves, corners, stagger: moves === 6 ? stagger : undefined, links };
  return new Grid({ width, height, toll: layer(tolls), friction, ...rules });
}

/** Whether the setup's question is about joining places, and not about two ends. */
export function joins({ mode, lesson }: Outlook): boolean {
  return mode === 'connect' || (mode === 'steps' && (lesson === 'meet' || lesson === 'three-fields'));
}

/** How many of `from` and `to` the setup's question uses. With none, it is about all the places. */
export function endsAsked(setup: Outlook): 0 | 1 | 2 {
  if (joins(setup) || setup.mode === 'seal') return 0;
  return setup.mode === 'field' ? 1 : 2;
}

/** The labels of the places that the setup's question is about. */
export function labelsAsked(setup: Setup): string[] {
  if (endsAsked(setup) > 0) return [setup.from, setup.to].slice(0, endsAsked(setup));
  const outside = setup.outside || setup.mode === 'seal';
  return [...setup.places.map(({ label }) => label), ...(outside ? [OUTSIDE] : [])];
}

/** A new map's lesson is about its own question: three places to join are a jailbreak. */
export function withLesson(setup: Setup): Setup {
  return setup.mode === 'connect' && labelsAsked(setup).length === 3 ? { ...setup, lesson: 'meet' } : setup;
}
