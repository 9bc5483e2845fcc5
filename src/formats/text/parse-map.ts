import { MOVE_OPTIONS } from '../../grid/grid.js';
import { checkOptions } from '../../grid/options.js';
import type { MoveOptions } from '../../grid/types.js';
import { layoutOf, widthOf } from './layout.js';
import { type Legend, Symbols, textLegend } from './legend.js';
import { type ParsedMap, readRows } from './read-rows.js';

/** How to read a map that is drawn in symbols. */
export interface MapOptions extends MoveOptions {
  /** Changes or adds symbols. */
  legend?: Legend;
  /** The friction of every cell whose symbol gives none. */
  friction?: number;
}

export const MAP_OPTIONS: readonly string[] = /* @__PURE__ */ ['legend', 'friction'].concat(MOVE_OPTIONS);

/**
 * Reads a map drawn as text: `.` is floor, `#` a door (toll 1), `*` solid and a digit that toll.
 * `A` to `Z`, `$` and `@` are floor with a marker. With a tab, semicolon, comma or space between all
 * cells, a cell may be any number. Friction defaults to 0.
 *
 * O(cells). Throws, naming the line and column, on an unknown symbol or a row of the wrong length.
 *
 * @example
 * const { grid, markers } = parseMap('S#E');
 * leastCost(grid, markers.S, markers.E); // 1
 */
export function parseMap(text: string, options: MapOptions = {}): ParsedMap {
  checkOptions('parseMap', options, MAP_OPTIONS);
  const { legend = {}, friction = 0, ...moveOptions } = options;
  const symbols = new Symbols(textLegend(), legend, friction);
  const layout = layoutOf(text, symbols);
  const measured = symbols.isNamed(' ') ? layout.rows : [layout.rows[0]];
  const cells = measured.reduce((widest, row) => Math.max(widest, widthOf(row, layout)), 0);
  return readRows(layout, symbols, { cells, authority: `line ${layout.rows[0].number} has` }, moveOptions);
}
