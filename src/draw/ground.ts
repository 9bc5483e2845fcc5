import { boardOf } from '../grid/grid.js';
import type { Point } from '../grid/types.js';
import { colourCatchments } from './catchments.js';
import type { Figure } from './figures.js';
import { CATCHMENTS, COLOURS, HEAT_COLOURS } from './palette.js';
import { bandOf, type Heat, isEven, type Scene } from './scene.js';
import { type Terrain, terrainTiles } from './terrain.js';
import type { Tiling } from './tiling.js';

/** The least hexagon, in pixels, that has a border. */
const LEAST_BORDERED = 8;

/** What lies under the marks: the heat where it is finite, and the terrain elsewhere. */
export function groundOf({ grid, heat }: Scene, tiling: Tiling, terrain: Terrain): Figure[] {
  const tiles = terrainTiles(boardOf(grid), tiling, terrain);
  if (heat) {
    const first = tiles.colours.length;
    const paint = (tile: number, colour: number): void => {
      tiles.shades[tile] = first + colour;
    };
    if (heat.title === 'source') colourCatchments(heat, tiling, paint);
    else colourCosts(heat, tiling, paint);
    tiles.colours = [...tiles.colours, ...(heat.title === 'source' ? CATCHMENTS : HEAT_COLOURS)];
  }
  return [tiles, ...hexagonBorders(tiling)];
}

function colourCosts(heat: Heat, tiling: Tiling, paint: (tile: number, colour: number) => void): void {
  const even = isEven(heat);
  tiling.forEach((tile, x, y) => {
    const cost = heat.at({ x, y });
    if (cost < Infinity) paint(tile, even ? 0 : bandOf(cost, heat, HEAT_COLOURS.length));
  });
}

/** Without these, hexagons of one colour would not show as hexagons. */
function hexagonBorders(tiling: Tiling): Figure[] {
  const { layout, columns, rows } = tiling;
  if (!tiling.hexagonal || layout.cell < LEAST_BORDERED * layout.zoom) return [];
  const lines: Point[][] = [];
  tiling.forEach((_, x, y) => {
    const corners = tiling.outline(x, y);
    const onRim = x === 0 || y === 0 || x === columns - 1 || y === rows - 1;
    // Away from the rim, the other three sides are drawn by the neighbours.
    lines.push(onRim ? [...corners, corners[0]] : corners.slice(0, 4));
  });
  return [{ kind: 'stroke', lines, width: 1.2 * layout.zoom, colour: COLOURS.ink, opacity: 0.16 }];
}
