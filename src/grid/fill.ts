import { checkWhole } from '../base/checks.js';
import { checkOptions } from '../base/options.js';
import type { Board } from './board.js';
import { IN_PAGE } from './codes.js';
import { valueAt } from './layers.js';
import type { Area, Layer, Layers } from './types.js';
import { checkLayer, isValue, type LayerName, valueFor } from './values.js';

/** Checks all of a caller's layers, and then writes them to an area of a board, by default the whole. O(its cells). */
export function fillArea(board: Board, layers: Layers, area?: Area): void {
  const { shape } = board;
  const names = ['toll', 'friction', ...shape.extras] as const;
  checkOptions('fill', layers, names);
  let { width, lines: height } = shape;
  let corner = shape.cell(0, 0);
  if (area !== undefined) {
    corner = shape.cellAt(area, 'the area');
    width = checkWhole("the area's width", area.width, 1);
    height = checkWhole("the area's height", area.height, 1);
    shape.cellAt({ x: area.x + width - 1, y: area.y + height - 1, z: area.z }, "the area's last cell");
  }
  const left = shape.x(corner);
  const top = (shape.index(corner) - left) / shape.width;
  const given = names.filter((name) => layers[name] !== undefined);
  for (const name of given) {
    const layer = checkLayer(shape, name, layers[name] as Layer, area);
    const bad = typeof layer === 'number' ? -1 : firstBad(name, layer);
    if (bad >= 0)
      valueFor(
        shape,
        name,
        shape.cellOnLine(left + (bad % width), top + Math.floor(bad / width)),
        valueAt(layer, bad),
      );
  }
  for (const name of given) {
    for (let row = 0; row < height; row++) {
      for (let column = 0, count = 0; column < width; column += count) {
        count = Math.min(shape.runFrom(left + column), width - column);
        const first = shape.cellOnLine(left + column, top + row);
        fillRun(board, name, first, count, layers[name] as Layer, row * width + column);
      }
    }
  }
}

function firstBad(name: LayerName, values: ArrayLike<number>): number {
  for (let index = 0; index < values.length; index++) if (!isValue(name, values[index])) return index;
  return -1;
}

/** Writes some cells in a row of one page, from the layer's value at `start` on. */
function fillRun(
  board: Board,
  name: LayerName,
  first: number,
  count: number,
  layer: Layer,
  start: number,
): void {
  const { census } = board;
  const page = board.writable(first);
  board.forgetRange(first);
  for (let rank = 0; rank < count; rank++) {
    const value = valueAt(layer, start + rank) + 0;
    const place = (first & IN_PAGE) + rank;
    if (name !== 'toll' && name !== 'friction') {
      board.setExtra(name, first + rank, value);
      continue;
    }
    let toll = page.toll(place);
    let friction = page.friction(place, census.baseFriction);
    if (page.isOpen(place)) census.add(toll, friction, -1);
    if (name === 'toll') toll = value;
    else friction = value;
    page.write(place, toll, friction, census.baseFriction);
    if (page.isOpen(place)) census.add(toll, friction, 1);
  }
}
