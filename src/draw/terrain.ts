import type { Board } from '../grid/board.js';
import { boardOf } from '../grid/grid.js';
import type { Tiles } from './figures.js';
import { hillshade } from './hillshade.js';
import { blend, COLOURS, RAMPS, stepsOf } from './palette.js';
import { bandOf, isEven, type Range, type Scene } from './scene.js';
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

/** What the tiles of a picture show of the map's own cells, where no heat covers them. A range of none runs backwards. */
export interface Terrain {
  toll: Range;
  /** Of the open cells that have no toll. */
  friction: Range;
  /** The colours of those frictions. */
  ramp: readonly string[];
  hasSolid: boolean;
}

/** The map's own cells, with shaded relief if it has an elevation. */
export function terrainTiles(board: Board, tiling: Tiling, terrain: Terrain): Tiles {
  const shadows = board.shape.rules.slope === undefined ? undefined : hillshade(board, tiling);
  const { frictions, lights } = shadows ? HILLY : FLAT;
  const tollStep = stepper(terrain.toll, TOLL_STEPS, TOLL_STEPS >> 1);
  const frictionStep = stepper(terrain.friction, frictions, 0);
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
  const ground = stepsOf(terrain.ramp, frictions).flatMap((colour) =>
    shadows ? stepsOf([colour, blend([colour, COLOURS.ink], DEEPEST_SHADOW)], lights) : colour,
  );
  return {
    kind: 'tiles',
    tiling,
    shades,
    colours: [COLOURS.solid, ...stepsOf(RAMPS.toll, TOLL_STEPS), ...ground],
  };
}

export function terrainOf({ grid, heat }: Scene, tiling: Tiling): Terrain {
  const board = boardOf(grid);
  const toll: Range = { least: Infinity, most: 0 };
  const friction: Range = { least: Infinity, most: 0 };
  let hasSolid = false;
  const widen = (range: Range, value: number): void => {
    range.least = Math.min(range.least, value);
    range.most = Math.max(range.most, value);
  };
  tiling.forEach((_, x, y) => {
    const cell = board.shape.cell(x, y);
    if (!board.isOpen(cell)) hasSolid = true;
    else if (heat !== undefined && heat.at({ x, y }) < Infinity) return;
    else if (board.toll(cell) > 0) widen(toll, board.toll(cell));
    else widen(friction, board.friction(cell));
  });
  // Beside a heat map, a friction in colour would pass for a cost.
  return { toll, friction, ramp: heat ? RAMPS.backdrop : RAMPS.friction, hasSolid };
}

/** Values go by their logarithms, so that one dear cell does not wash out the rest. 0 has none, so there 1 is added. */
function shiftOf({ least }: Range): number {
  return least > 0 ? 0 : 1;
}

/** The value whose colour is `share` of the way along a ramp. */
export function valueAlong(range: Range, share: number): number {
  const shift = shiftOf(range);
  return (range.least + shift) ** (1 - share) * (range.most + shift) ** share - shift;
}

/** A lone value is step `only`. One that the heat covers may lie beyond the range. */
function stepper(range: Range, steps: number, only: number): (value: number) => number {
  if (range.least >= range.most || isEven(range)) return () => only;
  const shift = shiftOf(range);
  const logarithms = { least: Math.log(range.least + shift), most: Math.log(range.most + shift) };
  return (value) => Math.max(0, bandOf(Math.log(value + shift), logarithms, steps));
}
