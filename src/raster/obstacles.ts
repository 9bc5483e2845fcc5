import { checkOptions } from '../base/options.js';
import type { FeatureOptions } from '../formats/geojson/features.js';
import { flatBoardOf } from '../geo/flat-board.js';
import type { Frame } from '../geo/types.js';
import type { Grid } from '../grid/grid.js';
import { forEachCell } from '../grid/region.js';
import { forEachToll } from './crossings.js';
import { groundOf } from './ground.js';
import { crossingsOf } from './layers/tolls.js';

const SOLID = { toll: Infinity };

/** The options of `addObstacles`. */
export interface ObstacleOptions extends FeatureOptions {
  /** The attribute that holds each feature's toll. Without it, they are solid. */
  tollField?: string | undefined;
}

/**
 * Makes the features of parsed GeoJSON solid, or gives each a toll that is paid once a crossing, with no gap that a
 * route could slip through. Where they overlap, the greatest toll holds, and it adds to any that the grid has. Add
 * barriers first, since a toll is charged only where a way can come in. Throws if no feature is on the raster.
 *
 * @example
 * addObstacles(raster, grid, JSON.parse(rivers), { tollField: 'bridge' });
 */
export function addObstacles(
  frame: Frame,
  grid: Grid,
  geoJson: unknown,
  options: ObstacleOptions = {},
): void {
  checkOptions('addObstacles', options, ['tollField', 'where', 'onSkip']);
  flatBoardOf(grid, 'addObstacles');
  const crossings = crossingsOf(frame, { ...options, features: geoJson, field: options.tollField });
  for (const { region } of crossings.filter(({ toll }) => toll === Infinity)) {
    forEachCell(region, (x, y) => grid.set({ x, y }, SOLID));
  }
  const payable = crossings.filter(({ toll }) => toll > 0 && toll < Infinity);
  forEachToll(groundOf(grid), payable, (cell, toll) => grid.set(cell, { toll: grid.get(cell).toll + toll }));
}
