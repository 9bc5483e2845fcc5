import { checkWhole } from '../base/checks.js';
import { checkOptions } from '../base/options.js';
import type { Board } from './board.js';
import { IN_PAGE, INFINITE_TOLL, OWN_FRICTION, PAGE_BITS } from './codes.js';
import { valueAt } from './layers.js';
import type { Extra } from './page.js';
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
    width = checkWhole('width', area.width, 1);
    height = checkWhole('height', area.height, 1);
    shape.cellAt({ x: area.x + width - 1, y: area.y + height - 1, z: area.z }, 'the area');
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
    const layer = layers[name] as Layer;
    // One value for all is read as one row, again and again.
    const values = typeof layer === 'number' ? new Float64Array(width).fill(layer) : layer;
    const fillRun = name === 'toll' ? fillTolls : name === 'friction' ? fillFrictions : fillExtra;
    for (let row = 0; row < height; row++) {
      for (let column = 0, count = 0; column < width; column += count) {
        count = Math.min(shape.runFrom(left + column), width - column);
        fillRun(
          board,
          shape.cellOnLine(left + column, top + row),
          count,
          values,
          (values === layer ? row * width : 0) + column,
          name as Extra,
        );
      }
    }
  }
}

function firstBad(name: LayerName, values: ArrayLike<number>): number {
  for (let index = 0; index < values.length; index++) if (!isValue(name, values[index])) return index;
  return -1;
}

// Each writes some cells in a row of one page, from the value at `start` on. An open cell that stays of the commonest sort is
// counted here, far sooner than `rewrite` would.

function fillTolls(
  board: Board,
  first: number,
  count: number,
  values: ArrayLike<number>,
  start: number,
): void {
  const { census } = board;
  const page = board.writable(first);
  for (let rank = 0, place = first & IN_PAGE; rank < count; rank++, place++) {
    const value = values[start + rank] + 0;
    const code = page.code(place);
    const toll = code & ~OWN_FRICTION;
    if (toll < INFINITE_TOLL && value < INFINITE_TOLL && (value | 0) === value) {
      census.tolled += Math.min(value | 0, 1) - Math.min(toll, 1);
      census.heavy += Number(value > 1) - Number(toll > 1);
      page.setCode(place, code - toll + value);
    } else page.rewrite(place, value, page.friction(place, census.baseFriction), census);
  }
}

function fillFrictions(
  board: Board,
  first: number,
  count: number,
  values: ArrayLike<number>,
  start: number,
): void {
  const { census } = board;
  const page = board.writable(first);
  for (let rank = 0, place = first & IN_PAGE; rank < count; rank++, place++) {
    const value = values[start + rank] + 0;
    if (page.code(place) === OWN_FRICTION && value < Infinity && value !== census.baseFriction) {
      const frictions = page.writableFrictions();
      census.fractional +=
        Number(value !== Math.floor(value)) - Number(frictions[place] !== Math.floor(frictions[place]));
      frictions[place] = value;
    } else page.rewrite(place, page.toll(place), value, census);
  }
}

function fillExtra(
  board: Board,
  first: number,
  count: number,
  values: ArrayLike<number>,
  start: number,
  name: Extra,
): void {
  // The first cell makes the array the page's own. Climbs must all be counted.
  for (let rank = name === 'climb' ? count - 1 : 0; rank >= 0; rank--)
    board.setExtra(name, first + rank, values[start + rank] + 0);
  const own = board.page(first >> PAGE_BITS)[name];
  for (let rank = 0; rank < count; rank++) own[(first & IN_PAGE) + rank] = values[start + rank] + 0;
}
