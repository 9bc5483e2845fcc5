import { checkCost, InputError } from '../../base/checks.js';
import { boardOf, type Grid } from '../../grid/grid.js';
import type { Point } from '../../grid/types.js';
import { quote } from '../lines.js';
import { firstLine, LAST_LINE } from './entries.js';
import { isPlaceName, PLACE_NAMES } from './header.js';
import { MARKERS } from './legend.js';
import { pointIn, writeAmount, writePoint } from './notation.js';
import { type Question, ROLES, versionFor, writeQuestion } from './question.js';
import { writeRules } from './rules.js';
import { spellCells } from './spell-cells.js';

/** What a map file holds. */
export interface MapContent {
  grid: Grid;
  /** The cells of each place, by its name. */
  markers?: Record<string, readonly Point[]>;
  question?: Question;
  /** The friction of plain floor. By default, the least of any open cell. */
  friction?: number;
  /** What the playground shows. No name or value may have a space in it, and no name an equals sign. */
  playground?: Record<string, string>;
}

/**
 * A text map with a header, which `parseMap` reads back to the same grid, markers and question, bit for bit.
 * Throws on what it could not keep. O(cells + links).
 */
export function writeMap({ grid, markers = {}, question, playground = {}, ...rest }: MapContent): string {
  const friction = checkCost('friction', rest.friction ?? boardOf(grid).leastFriction);
  const options = grid.toOptions();
  const { cells, legend, separator } = spellCells(options, friction);
  const header = [
    firstLine(versionFor(question)),
    ...writeRules(options),
    `friction: ${writeAmount(friction)}`,
    ...legend.map((entry) => `legend: ${entry}`),
    ...writePlaces(grid, cells, markers, question),
    ...(question ? writeQuestion(question) : []),
    ...writePlayground(playground),
    LAST_LINE,
  ];
  const { width, height } = grid;
  // In a single column, only a separator after each cell shows that the cells are words.
  const end = width === 1 ? separator : '';
  const rows = Array.from(
    { length: height },
    (_, y) => cells.slice(y * width, (y + 1) * width).join(separator) + end,
  );
  return `${[...header, ...rows].join('\n')}\n`;
}

/** Draws in `cells` each place that hides nothing there, and gives the lines for the others. */
function writePlaces(
  grid: Grid,
  cells: string[],
  markers: Record<string, readonly Point[]>,
  question: Question | undefined,
): string[] {
  const { shape } = boardOf(grid);
  const asked = new Set(ROLES.flatMap((role) => question?.[role] ?? []));
  for (const name of asked) {
    if (name === 'outside' || Object.hasOwn(markers, name)) continue;
    const point = pointIn(name);
    if (!point) throw new InputError(`the question names ${quote(name)}, but there is no such place`);
    shape.cellAt(point, 'a place of the question');
  }
  const lines: string[] = [];
  for (const [name, points] of Object.entries(markers)) {
    for (const point of points) shape.cellAt(point, `the place ${quote(name)}`);
    const listed = points.map(writePoint).join(' ');
    if (asked.has(name) && name === listed) continue;
    if (!isPlaceName(name)) throw new InputError(`a place cannot be called ${quote(name)}: ${PLACE_NAMES}`);
    if (points.length === 0) throw new InputError(`the place ${quote(name)} has no cells`);
    const indices = points.map(({ x, y }) => y * grid.width + x);
    const isSymbol = name === '$' || (MARKERS.includes(name) && points.length === 1);
    const inReadingOrder = indices.every((index, rank) => rank === 0 || index > indices[rank - 1]);
    if (isSymbol && inReadingOrder && indices.every((index) => cells[index] === '.')) {
      for (const index of indices) cells[index] = name;
    } else lines.push(`place ${name}: ${listed}`);
  }
  return lines;
}

function writePlayground(shown: Record<string, string>): string[] {
  const pairs = Object.entries(shown).map(([name, value]) => {
    if (/^[^\s\p{C}=]+$/u.test(name) && /^[^\s\p{C}]*$/u.test(value)) return `${name}=${value}`;
    throw new InputError(`a header cannot hold the playground's ${quote(name)} of ${quote(value)}`);
  });
  return pairs.length > 0 ? [`playground: ${pairs.join(' ')}`] : [];
}
