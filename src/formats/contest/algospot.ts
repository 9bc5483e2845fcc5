import type { Grid } from '../../grid/grid.js';
import { quote } from '../lines.js';
import { type Notation, readHeader } from './header.js';
import { kindsOf, readRows } from './rows.js';
import { Words } from './words.js';

const NOTATION: Notation = { sides: ['width', 'height'], symbols: '01' };

/** Reads an Algospot input: `width height`, then rows of 0 for floor and 1 for a wall to break. */
export function readAlgospot(text: string): Grid {
  const words = new Words(text);
  const grid = readRows(words, readHeader(words, NOTATION, 'the maze'), kindsOf(NOTATION.symbols));
  const extra = words.next();
  if (extra !== '') throw words.error(`expected nothing after the maze, got ${quote(extra)}`);
  return grid;
}
