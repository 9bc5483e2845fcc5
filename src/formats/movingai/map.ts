import { checkSize, type InputError, type Wording } from '../../base/checks.js';
import { checkOptions } from '../../base/options.js';
import { boardOf } from '../../grid/grid.js';
import { count, errorAt, type Line, linesOf, located, quote } from '../lines.js';
import { rowsOf } from '../text/layout.js';
import { type Legend, Symbols } from '../text/legend.js';
import { MAP_OPTIONS, type MapOptions } from '../text/options.js';
import { type ParsedMap, readRows } from '../text/read-rows.js';
import { barShores } from './shores.js';

const LEGEND: Legend = { '.': 0, G: 0, S: 0, W: 0, '@': 'solid', O: 'solid', T: 'solid' };

/**
 * Reads a Moving AI `.map` file. `.`, `G` and `S` are floor, and `@`, `O` and `T` are solid.
 * `W` is water, which no step joins to land, unless the legend gives it another meaning.
 * The defaults are the benchmarks' own rules: friction 1, 8 moves and no cut corners.
 *
 * O(cells). Throws, naming the line and column, where the rows disagree with the header.
 *
 * @example
 * const { grid } = parseMovingAiMap('type octile\nheight 1\nwidth 3\nmap\n.T.', { legend: { T: 5 } });
 */
export function parseMovingAiMap(text: string, options: MapOptions = {}): ParsedMap {
  checkOptions('parseMovingAiMap', options, MAP_OPTIONS);
  const { legend = {}, friction = 1, moves = 8, ...rest } = options;
  const lines = linesOf(text);
  const { width, height, last } = readHeader(lines);
  const rows = rowsOf(lines.slice(last.number), '', true);
  if (rows.length !== height) {
    const swapped = rows.length === width && rows[0].text.length === height;
    const cause = `the map has ${count(rows.length, 'row')}, but the header says ${height}`;
    const line = rows[height] ?? rows.at(-1) ?? last;
    const offset = rows.length > height ? 0 : line.text.length;
    throw errorAt(line, offset, swapped ? `${cause}; width and height look swapped` : cause);
  }
  const symbols = new Symbols(LEGEND, legend, friction);
  const map = readRows(
    { rows, separator: '', aligned: false, decimalCommas: false },
    symbols,
    { cells: width, authority: 'the header says' },
    { ...rest, moves },
  );
  if (!symbols.isNamed('W')) barShores(boardOf(map.grid), rows);
  return map;
}

function readHeader(lines: Line[]): { width: number; height: number; last: Line } {
  const sides = new Map<string, number>();
  for (const line of lines) {
    const content = line.text.trim().toLowerCase();
    if (content === '' || /^type\s+octile$/.test(content)) continue;
    const side = /^(width|height)\s+(\d+)$/.exec(content);
    const fail = (cause: string | Wording): InputError => errorAt(line, line.text.search(/\S/), cause);
    if (side === null && content !== 'map') {
      throw fail(
        `expected Moving AI's "type octile", "height N", "width N" or "map", got ${quote(line.text)}`,
      );
    }
    if (side !== null) sides.set(side[1], Number(side[2]));
    const [width, height] = [sides.get('width'), sides.get('height')];
    if (width !== undefined && height !== undefined) {
      located(() => checkSize(width, height), fail);
      if (side === null) return { width, height, last: line };
    } else if (side === null) throw fail(`the header gives no ${width === undefined ? 'width' : 'height'}`);
  }
  throw errorAt(lines[lines.length - 1], 0, 'the file ends before the line "map"');
}
