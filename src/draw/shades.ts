import type { Board } from '../grid/board.js';
import { boardOf } from '../grid/grid.js';
import type { Tiles } from './figures.js';
import { blend, COLOURS, RAMPS } from './palette.js';
import { bandOf, type Range, type Scene } from './scene.js';
import type { Tiling } from './tiling.js';

/** A shade is an index into `shadeColours()`: one of `COLOURS`, or a step along one of `RAMPS`. */
export const SHADE = { paper: 0, ink: 1, solid: 2, path: 3, opened: 4, pin: 5 } as const;
export const STEPS = 64;
const FRICTION = 6;
const TOLL = FRICTION + STEPS;
export const HEAT: number = TOLL + STEPS;

/** The colour of each shade. There are fewer than 256. */
export function shadeColours(): string[] {
  const steps = (ramp: readonly string[]): string[] =>
    Array.from({ length: STEPS }, (_, step) => blend(ramp, step / (STEPS - 1)));
  const named = Object.keys(SHADE).map((name) => COLOURS[name as keyof typeof SHADE]);
  return [...named, ...steps(RAMPS.friction), ...steps(RAMPS.toll), ...steps(RAMPS.heat)];
}

export function shade({ grid, heat }: Scene, tiling: Tiling): Tiles {
  const board = boardOf(grid);
  const { columns, rows } = tiling;
  // Beside a heat map, shades of friction would pass for costs.
  const terrain = terrainShader(board, Math.ceil(grid.width / columns), heat === undefined);
  const shades = new Uint8Array(columns * rows);
  for (let row = 0, index = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, index++) {
      const [x, y] = [tiling.x(column), tiling.y(row)];
      const cost = heat ? heat.at({ x, y }) : Infinity;
      shades[index] =
        heat && cost < Infinity ? HEAT + bandOf(cost, heat, STEPS) : terrain(board.shape.cell(x, y));
    }
  }
  return { kind: 'tiles', tiling, shades, colours: shadeColours() };
}

/** Tolls and frictions go by their logarithms, so that one dear cell does not wash out the rest. */
function terrainShader(board: Board, block: number, showFriction: boolean): (cell: number) => number {
  const tolls: Range = { least: Infinity, most: 0 };
  const frictions: Range = { least: Infinity, most: 0 };
  const widen = (range: Range, value: number): void => {
    range.least = Math.min(range.least, value);
    range.most = Math.max(range.most, value);
  };
  for (let y = 0; y < board.shape.height; y += block) {
    for (let x = 0; x < board.shape.width; x += block) {
      const cell = board.shape.cell(x, y);
      if (!board.isOpen(cell)) continue;
      if (board.toll(cell) > 0) widen(tolls, board.toll(cell));
      else if (showFriction) widen(frictions, board.friction(cell));
    }
  }
  const [tollLogs, frictionLogs] = [tolls, frictions].map(({ least, most }) => ({
    least: Math.log1p(least),
    most: Math.log1p(most),
  }));
  return (cell) => {
    if (!board.isOpen(cell)) return SHADE.solid;
    if (board.toll(cell) === 0)
      return FRICTION + bandOf(Math.log1p(board.friction(cell)), frictionLogs, STEPS);
    return (
      TOLL + (tolls.most > tolls.least ? bandOf(Math.log1p(board.toll(cell)), tollLogs, STEPS) : STEPS / 2)
    );
  };
}
