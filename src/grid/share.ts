// One board for several threads, which only read it.

import { Board } from './board.js';
import { Census } from './census.js';
import { forEachLink, markWrappedEdges, setLink } from './links.js';
import { EXTRAS, Page, type Values } from './page.js';
import { Shape } from './shape.js';
import type { GridOptions } from './types.js';

const LAYERS = ['tolls', 'frictions', ...EXTRAS] as const;

/** Plain data for a worker. Its layers, page after page, are in shared memory, so sending it does not copy them. */
export interface SharedBoard {
  shape: GridOptions;
  codes: Uint8Array;
  layers: Partial<Record<(typeof LAYERS)[number], Values>>;
  census: Partial<Census>;
  links: [from: number, to: number, cost: number][];
}

/** Moves a board's layers to shared memory, in O(cells). It must not be edited after, nor have a function for a slope. */
export function shareBoard(board: Board): SharedBoard {
  const { width, height, depth, hasFloors, origin, cellSize, rules, extras, tableLength, pageLength } =
    board.shape;
  const shared: SharedBoard = {
    // A shape asks only which layers there are.
    shape: {
      width,
      height,
      depth: hasFloors ? depth : undefined,
      origin,
      cellSize,
      ...rules,
      ...Object.fromEntries(extras.map((name) => [name, 0])),
    },
    codes: new Uint8Array(new SharedArrayBuffer(tableLength * pageLength)),
    layers: {},
    census: { ...board.census },
    links: [],
  };
  for (let number = 0; number < tableLength; number++) {
    const page = board.page(number);
    const start = number * pageLength;
    shared.codes.set(page.codes.subarray(page.start, page.start + pageLength), start);
    for (const name of LAYERS) {
      if (page[name].length === 0) continue;
      const bytes = page[name].BYTES_PER_ELEMENT * tableLength * pageLength;
      shared.layers[name] ??=
        name === 'kind'
          ? new Uint16Array(new SharedArrayBuffer(bytes))
          : new Float64Array(new SharedArrayBuffer(bytes));
      shared.layers[name].set(page[name], start);
      (page[name] as Values) = shared.layers[name].subarray(start, start + pageLength);
    }
  }
  forEachLink(board, (...link) => shared.links.push(link));
  return shared;
}

/** A board on the layers that another thread has shared. */
export function openBoard({ shape: options, codes, layers, census, links }: SharedBoard): Board {
  const shape = new Shape(options);
  const { tableLength, pageLength } = shape;
  const pages = Array.from({ length: tableLength }, (_, number) => {
    const start = number * pageLength;
    const page = new Page(codes, start, pageLength, 1);
    for (const name of LAYERS)
      (page[name] as Values) = layers[name]?.subarray(start, start + pageLength) ?? page[name];
    return page;
  });
  const board = new Board(shape, pages, new Census(0));
  markWrappedEdges(board);
  for (const link of links) setLink(board, ...link);
  Object.assign(board.census, census);
  return board;
}
