import { blend, COLOURS, RAMPS } from '../../src/draw/palette.js';
import { type Kind, PLAIN } from '../model/terrain.js';

/** The colours of a map: the library's own palette, or that palette by night. */
export interface Theme {
  floor: string;
  solid: string;
  ink: string;
  /** The rim that sets a path or a pin off from what is under it. */
  rim: string;
  path: string;
  link: string;
  waiting: string;
  /** The line between hexagons. */
  rule: string;
  /** 64 steps each. */
  frictions: string[];
  tolls: string[];
  heat: string[];
}

export const STEPS = 64;

/** For the ways of a lesson, in order. Each is dark enough for white letters. */
export const WAY_COLOURS: readonly string[] = [COLOURS.path, COLOURS.pin, '#0b6b4f'];

const steps = (ramp: readonly string[], tint: string, share: number): string[] =>
  Array.from({ length: STEPS }, (_, step) => blend([blend(ramp, step / (STEPS - 1)), tint], share));

/** Pale enough for dark digits all along. */
const heat = steps(RAMPS.heat, COLOURS.paper, 0.25);

const LIGHT: Theme = {
  floor: RAMPS.friction[0],
  solid: COLOURS.solid,
  ink: COLOURS.ink,
  rim: COLOURS.paper,
  path: COLOURS.path,
  link: COLOURS.link,
  waiting: blend([COLOURS.paper, COLOURS.pin], 0.16),
  rule: blend([RAMPS.friction[0], COLOURS.solid], 0.2),
  frictions: steps(RAMPS.friction, COLOURS.paper, 0),
  tolls: steps(RAMPS.toll, COLOURS.paper, 0.15),
  heat,
};

const DARK: Theme = {
  floor: COLOURS.ink,
  solid: blend([COLOURS.solid, COLOURS.paper], 0.27),
  ink: RAMPS.friction[0],
  rim: COLOURS.ink,
  path: blend([COLOURS.path, COLOURS.paper], 0.25),
  link: blend([COLOURS.link, COLOURS.paper], 0.5),
  waiting: blend([COLOURS.ink, COLOURS.pin], 0.45),
  rule: blend([COLOURS.ink, COLOURS.paper], 0.12),
  frictions: steps([COLOURS.ink, RAMPS.friction[2]], COLOURS.ink, 0.3),
  tolls: steps(RAMPS.toll, COLOURS.ink, 0.1),
  heat,
};

export const darkScheme: MediaQueryList = matchMedia('(prefers-color-scheme: dark)');

export const currentTheme = (): Theme => (darkScheme.matches ? DARK : LIGHT);

/** A colour depends on the cell alone, so painting one cell never recolours another. */
export function colourOf({ toll, friction }: Kind, theme: Theme): string {
  const step = (value: number, half: number): number => Math.floor((STEPS - 1) * (value / (value + half)));
  if (toll === Infinity) return theme.solid;
  if (toll > 0) return theme.tolls[step(toll, 3)];
  return friction === PLAIN ? theme.floor : theme.frictions[step(friction, 3)];
}
