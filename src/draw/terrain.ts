import type { Board } from '../grid/board.js';
import type { Tiles } from './figures.js';
import { hillshade } from './hillshade.js';
import { blend, COLOURS, RAMPS, stepsOf } from './palette.js';
import { bandOf, type Range } from './scene.js';
import type { Tiling } from './tiling.js';

/** The shades are solid, the steps of toll, and then the steps of light for each step of friction. */
const SOLID = 0;
const FIRST_TOLL = 1;
const TOLL_STEPS = 31;
const FIRST_GROUND = FIRST_TOLL + TOLL_STEPS;
const FLAT = { frictions: 48, lights: 1 };
const HILLY = { frictions: 6, lights: 21 };
/** How far towards ink the darkest slope is. */
const DEEPEST_SHADOW = 0.5;

/** The map's own cells, with friction along `ramp`, and shaded relief if it has an elevation. */
export function terrainTiles(board: Board, tiling: Tiling, ramp: readonly string[]): Tiles {
  const shadows = board.shape.rules.slope === undefined ? undefined : hillshade(board, tiling);
  const { frictions, lights } = shadows ? HILLY : FLAT;
  const ranges = rangesOf(board, tiling);
  const tollStep = stepper(ranges.toll, TOLL_STEPS, TOLL_STEPS >> 1);
  const frictionStep = stepper(ranges.friction, frictions, 0);
  const shades = new Uint8Array(tiling.count).fill(SOLID);
  tiling.forEach((tile, x, y) => {
    const cell = board.shape.cell(x, y);
    if (!board.isOpen(cell)) return;
    const toll = board.toll(cell);
    const light = shadows ? Math.round(shadows[tile] * (lights - 1)) : 0;
    shades[tile] =
      toll > 0
        ? FIRST_TOLL + tollStep(toll)
        : FIRST_GROUND + frictionStep(board.friction(cell)) * lights + light;
  });
  const ground = stepsOf(ramp, frictions).flatMap((colour) =>
    shadows ? stepsOf([colour, blend([colour, COLOURS.ink], DEEPEST_SHADOW)], lights) : colour,
  );
  return {
    kind: 'tiles',
    tiling,
    shades,
    colours: [COLOURS.solid, ...stepsOf(RAMPS.toll, TOLL_STEPS), ...ground],
  };
}

/** Of the tolls that the tiles show, and of the frictions where there is none. */
function rangesOf(board: Board, tiling: Tiling): { toll: Range; friction: Range } {
  const toll: Range = { least: Infinity, most: 0 };
  const friction: Range = { least: Infinity, most: 0 };
  const widen = (range: Range, value: number): void => {
    range.least = Math.min(range.least, value);
    range.most = Math.max(range.most, value);
  };
  tiling.forEach((_, x, y) => {
    const cell = board.shape.cell(x, y);
    if (!board.isOpen(cell)) return;
    if (board.toll(cell) > 0) widen(toll, board.toll(cell));
    else widen(friction, board.friction(cell));
  });
  return { toll, friction };
}

/** Values go by their logarithms, so that one dear cell does not wash out the rest. A lone value is step `only`. */
function stepper({ least, most }: Range, steps: number, only: number): (value: number) => number {
  if (least >= most) return () => only;
  const logarithms = { least: Math.log1p(least), most: Math.log1p(most) };
  return (value) => bandOf(Math.log1p(value), logarithms, steps);
}
