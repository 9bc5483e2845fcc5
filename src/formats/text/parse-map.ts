import { checkOptions } from '../../base/options.js';
import { type Line, linesOf } from '../lines.js';
import { hasHeader } from './entries.js';
import { addLinks, type Header, markersOf, readHeader } from './header.js';
import { layoutOf, widthOf } from './layout.js';
import { checkLegend, MARKERS, Symbols, textLegend } from './legend.js';
import { MAP_OPTIONS, type MapOptions } from './options.js';
import { ROLES } from './question.js';
import { type ParsedMap, readRows } from './read-rows.js';
import { readElevation } from './rules.js';

/**
 * Reads a map drawn as text: `.` is floor, `#` a door (toll 1), `*` solid and a digit that toll.
 * `A` to `Z`, `$` and `@` are floor with a marker. With a tab, semicolon, comma or space between all
 * cells, a cell may be any number. Friction defaults to 0, or to 1 with the option `elevation`.
 *
 * A map whose first line is `breachway map 1` or `2` has a header, with its rules, legend, links, places and
 * question. An option replaces what the header says of the same thing, and a legend does so symbol by symbol.
 *
 * O(cells). Throws, naming the line and column, on an unknown symbol or a row of the wrong length.
 *
 * @example
 * const { grid, markers } = parseMap('S#E');
 * leastCost(grid, markers.S, markers.E); // 1
 */
export function parseMap(text: string, options: MapOptions = {}): ParsedMap {
  checkOptions('parseMap', options, MAP_OPTIONS);
  const { grid, markers, question } = readMap(text, options);
  return question === undefined ? { grid, markers } : { grid, markers, question };
}

/** `parseMap`, with the header as the file has it. `asked` are the places that the caller will look for. */
export function readMap(
  text: string,
  given: MapOptions = {},
  asked: readonly string[] = [],
): ParsedMap & { header?: Header } {
  const lines = linesOf(text);
  if (!hasHeader(text)) return readCells(lines, given, asked);
  const { header, rest } = readHeader(lines);
  const { question } = header;
  const places = [...asked, ...ROLES.flatMap((role) => question?.[role] ?? [])];
  const map = readCells(rest, merge(header.options, given), places, header);
  if (given.links === undefined) addLinks(header, map.grid);
  return { grid: map.grid, markers: markersOf(header, map), question, header };
}

/** The options of a header, with the caller's in place of any that both have. */
function merge(said: MapOptions, given: MapOptions): MapOptions {
  const { stagger, diagonal, ...general } = said;
  // A stagger or a diagonal belongs to the header's own moves.
  const kept = (given.moves ?? said.moves) === said.moves ? said : general;
  const changes = Object.entries(given).filter(([, value]) => value !== undefined);
  const { legend = {} } = given;
  return { ...kept, ...Object.fromEntries(changes), legend: { ...said.legend, ...checkLegend(legend) } };
}

function readCells(lines: Line[], options: MapOptions, asked: readonly string[], header?: Header): ParsedMap {
  // A header's own heights are read further down: the format gives them no friction unless it says so.
  const { legend = {}, friction = options.elevation === undefined ? 0 : 1, ...moveOptions } = options;
  // A marker that is asked for is no wall, so it may repeat.
  const repeatable = asked.filter((name) => MARKERS.includes(name)).map((marker) => [marker, 'marker']);
  const changes = { ...Object.fromEntries(repeatable), ...checkLegend(legend) };
  const symbols = new Symbols(textLegend(), changes, friction);
  const layout = layoutOf(lines, symbols);
  const measured = symbols.isNamed(' ') ? layout.rows : [layout.rows[0]];
  const cells = measured.reduce((widest, row) => Math.max(widest, widthOf(row, layout)), 0);
  if (header) moveOptions.elevation ??= readElevation(header.entries, cells, layout.rows.length);
  return readRows(layout, symbols, { cells, authority: `line ${layout.rows[0].number} has` }, moveOptions);
}
