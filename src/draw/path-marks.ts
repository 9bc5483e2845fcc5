import type { Board } from '../grid/board.js';
import { boardOf } from '../grid/grid.js';
import type { Point } from '../grid/types.js';
import type { Figure } from './figures.js';
import type { Layout } from './layout.js';
import { isJump, unwrapped } from './legs.js';
import { COLOURS, routeColour } from './palette.js';
import type { Room } from './room.js';
import type { Scene } from './scene.js';

/** The opened and the built cells, and the paths over them. */
export function pathMarks(
  { grid, paths = [], lines = paths, opened = [], built = [], ranked }: Scene,
  layout: Layout,
  room: Room,
): Figure[] {
  const { cell, zoom } = layout;
  const openedScale = Math.max(1, (4 * zoom) / cell);
  const pieces = lines.map((line) => piecesOf(line, boardOf(grid), layout));
  for (const piece of pieces.flat()) room.cross(piece);
  const strokes = (ranked ? pieces : [pieces.flat()]).map(
    (own, rank): Figure => ({
      kind: 'stroke',
      lines: own,
      width: Math.max(2 * zoom, cell * 0.2),
      colour: routeColour(rank),
    }),
  );
  return [
    {
      kind: 'fill',
      polygons: opened.map((point) => layout.outline(point, openedScale)),
      colour: COLOURS.opened,
    },
    {
      kind: 'fill',
      polygons: built.map((point) => layout.outline(point, openedScale)),
      colour: COLOURS.path,
    },
    // The best is on top.
    ...strokes.reverse(),
  ];
}

/** A path in pixels, broken at its links and where it crosses an edge. */
function piecesOf(path: readonly Point[], board: Board, layout: Layout): Point[][] {
  const pieces: Point[][] = [];
  const crossings: Point[][] = [];
  path.forEach((to, index) => {
    const from = path[index - 1];
    if (index === 0 || isJump(board, from, to)) {
      pieces.push([]);
    } else {
      const beyond = unwrapped(board.shape, from, to);
      if (beyond.x !== to.x || beyond.y !== to.y) {
        crossings.push(...crossing(from, to, beyond, layout));
        pieces.push([]);
      }
    }
    pieces[pieces.length - 1].push(layout.centre(to));
  });
  return [...pieces.filter((piece) => piece.length > 1), ...crossings];
}

/** What the map shows of the line from `from` to `beyond`, and of its copies a whole map away. */
function crossing(from: Point, to: Point, beyond: Point, layout: Layout): Point[][] {
  const parts: Point[][] = [];
  for (const dx of new Set([0, to.x - beyond.x])) {
    for (const dy of new Set([0, to.y - beyond.y])) {
      const [start, end] = [from, beyond].map(({ x, y }) => layout.centre({ x: x + dx, y: y + dy }));
      const part = clip(start, end, layout);
      if (part) parts.push(part);
    }
  }
  return parts;
}

/** The part of a line that is on the map, by Liang and Barsky's method. */
function clip(start: Point, end: Point, { width, height }: Layout): Point[] | undefined {
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const acrossShares = [-start.x / dx, (width - start.x) / dx];
  const downShares = [-start.y / dy, (height - start.y) / dy];
  const enters = Math.max(0, Math.min(...acrossShares), Math.min(...downShares));
  const leaves = Math.min(1, Math.max(...acrossShares), Math.max(...downShares));
  if (leaves - enters < 1e-9) return undefined;
  return [enters, leaves].map((share) => ({ x: start.x + share * dx, y: start.y + share * dy }));
}
