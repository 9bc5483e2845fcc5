import type { Point } from '../../grid/types.js';
import { count, errorAt, type Line, linesOf, quote } from '../lines.js';

/** One line of a Moving AI `.scen` file: a query and its published answer. */
export interface Scenario {
  /** The line of the file, from 1. */
  line: number;
  bucket: number;
  /** The map's path as the file gives it, often under a folder that only its author had. */
  map: string;
  width: number;
  height: number;
  from: Point;
  to: Point;
  /** The published length of a shortest route, or 0 where there is no way through. */
  length: number;
  /** How far the true length may lie on either side of `length`, which is rounded. */
  tolerance: number;
}

const COLUMNS = ['bucket', 'map', 'width', 'height', 'start x', 'start y', 'goal x', 'goal y', 'length'];

/**
 * Reads a Moving AI `.scen` file of version 1 or 1.0, with tabs or spaces between its columns.
 *
 * @example
 * parseScenarios('version 1\n0 a.map 3 3 0 0 2 2 2.83')[0].to; // { x: 2, y: 2 }
 */
export function parseScenarios(text: string): Scenario[] {
  const lines = linesOf(text).filter((line) => line.text !== '');
  const version = /^\s*version\s+(.*)/i.exec(lines[0]?.text ?? '');
  if (version !== null && Number(version[1]) !== 1) {
    throw errorAt(lines[0], 0, `only version 1 is known, got ${quote(version[1])}`);
  }
  return lines.slice(version === null ? 0 : 1).map(readScenario);
}

function readScenario(line: Line): Scenario {
  const words = [...line.text.matchAll(/\S+/g)];
  if (words.length < COLUMNS.length) {
    const cause = `a scenario has ${COLUMNS.join(', ')}, but this line has ${count(words.length, 'column')}`;
    throw errorAt(line, line.text.length, cause);
  }
  // A path may have spaces in it, so the columns after it are counted from the end.
  const columns = [words[0], words[1], ...words.slice(-7)];
  const read = (column: number, pattern = /^\d+$/, below = Infinity): number => {
    const { 0: word, index } = columns[column];
    if (pattern.test(word) && Number(word) < below) return Number(word);
    const wanted = below === Infinity ? 'a number' : `from 0 to ${below - 1}`;
    throw errorAt(line, index, `${COLUMNS[column]} must be ${wanted}, got ${quote(word)}`);
  };
  const [bucket, width, height] = [read(0), read(2), read(3)];
  const point = (column: number): Point => ({
    x: read(column, /^\d+$/, width),
    y: read(column + 1, /^\d+$/, height),
  });
  return {
    line: line.number,
    bucket,
    map: line.text.slice(words[1].index, columns[2].index).trimEnd(),
    width,
    height,
    from: point(4),
    to: point(6),
    length: read(8, /^\d+(\.\d*)?$/),
    tolerance: toleranceOf(columns[8][0]),
  };
}

/**
 * Half a unit in the last place. Files round to 2 decimals, 6 digits or 8 decimals, and may drop trailing
 * zeros. A millionth of the length is added, since their authors' √2 and sums were not exact either.
 */
function toleranceOf(written: string): number {
  const [whole, fraction = ''] = written.split('.');
  const decimals = Math.max(fraction.length, Math.min(2, 6 - whole.length), 0);
  return 0.5 * 10 ** -decimals + 1e-6 * Number(written);
}
