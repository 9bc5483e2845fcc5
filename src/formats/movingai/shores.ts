import { InputError } from '../../base/checks.js';
import type { Board } from '../../grid/board.js';
import { setLink } from '../../grid/links.js';
import type { Line } from '../lines.js';
import { legendHint } from '../text/legend.js';

/** Each is a link, and far more would fill the heap. */
const MOST_SHORE_STEPS = 2 ** 20;

/** A knight's step needs no link: it is barred where it crosses the end of one. */
const NEAR_DIRECTIONS = 8;

/** Bars every step between water and open land, both ways. A link that is there already stays. O(cells). */
export function barShores(board: Board, rows: readonly Line[]): void {
  if (!rows.some(({ text }) => text.includes('W'))) return;
  const { shape } = board;
  const water = new Uint8Array(shape.size);
  rows.forEach(({ text }, y) => {
    let x = 0;
    for (const symbol of text) water[shape.cell(x++, y)] = symbol === 'W' ? 1 : 0;
  });
  const steps: [number, number][] = [];
  for (let cell = water.indexOf(1); cell >= 0; cell = water.indexOf(1, cell + 1)) {
    const present = shape.directionsAt(shape.x(cell), shape.y(cell));
    for (let direction = 0; direction < NEAR_DIRECTIONS; direction++) {
      if ((present & (1 << direction)) === 0) continue;
      const other = shape.neighbour(cell, direction);
      if (water[other] === 0 && board.isOpen(other)) steps.push([cell, other]);
    }
    if (steps.length > MOST_SHORE_STEPS) {
      throw new InputError([
        `the shores are past the limit of ${MOST_SHORE_STEPS} steps; for the land alone, use `,
        legendHint('W', 'solid'),
      ]);
    }
  }
  for (const [wet, dry] of steps) {
    setLink(board, wet, dry, board.linkCost(wet, dry) ?? Infinity);
    setLink(board, dry, wet, board.linkCost(dry, wet) ?? Infinity);
  }
}
