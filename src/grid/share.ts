// One board for several threads, which only read it.

import { Board } from './board.js';
import { Census } from './census.js';
import { forEachLink, markWrappedEdges, setLink } from './links.js';
import { NO_FLOATS, Page } from './page.js';
import { Shape } from './shape.js';
import type { GridOptions } from './types.js';

const FLOATS = ['tolls', 'frictions', 'elevations'] as const;

/** Plain data for a worker. Its layers, page after page, are in shared memory, so sending it does not copy them. */
export interface SharedBoard {
  shape: GridOptions;
  codes: Uint8Array;
  floats: Partial<Record<(typeof FLOATS)[number], Float64Array>>;
  census: Omit<Census, 'add'>;
  links: [from: number, to: number, cost: number][];
}

/** Moves a board's layers to shared memory, in O(cells). It must not be edited after, nor have a function for a slope. */
export function shareBoard(board: Board): SharedBoard {
  const { width, height, cellSize, rules, tableLength, pageLength } = board.shape;
  const shared: SharedBoard = {
    // A shape asks only whether there is an elevation.
    shape: { width, height, cellSize, ...rules, elevation: rules.slope === undefined ? undefined : 0 },
    codes: new Uint8Array(new SharedArrayBuffer(tableLength * pageLength)),
    floats: {},
    census: { ...board.census },
    links: [],
  };
  for (let number = 0; number < tableLength; number++) {
    const page = board.page(number);
    const start = number * pageLength;
    shared.codes.set(page.codes.subarray(page.start, page.start + pageLength), start);
    for (const name of FLOATS) {
      if (page[name] === NO_FLOATS) continue;
      shared.floats[name] ??= new Float64Array(new SharedArrayBuffer(8 * tableLength * pageLength));
      shared.floats[name].set(page[name], start);
      page[name] = shared.floats[name].subarray(start, start + pageLength);
    }
  }
  forEachLink(board, (...link) => shared.links.push(link));
  return shared;
}

/** A board on the layers that another thread has shared. */
export function openBoard({ shape: options, codes, floats, census, links }: SharedBoard): Board {
  const shape = new Shape(options);
  const { tableLength, pageLength } = shape;
  const pages = Array.from({ length: tableLength }, (_, number) => {
    const start = number * pageLength;
    const page = new Page(codes, start, pageLength, 1);
    for (const name of FLOATS) page[name] = floats[name]?.subarray(start, start + pageLength) ?? NO_FLOATS;
    return page;
  });
  const board = new Board(shape, pages, new Census(0));
  markWrappedEdges(board);
  for (const link of links) setLink(board, ...link);
  Object.assign(board.census, census);
  return board;
}
