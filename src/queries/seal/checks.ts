import { checkCost, InputError, isCost } from '../../base/checks.js';
import { FIRST_KNIGHT } from '../../grid/directions.js';
import type { Shape } from '../../grid/shape.js';
import type { Layer } from '../../grid/types.js';
import { checkLayer, type LayerName } from '../../grid/values.js';
import type { View } from '../../grid/view.js';
import { essentialDirections } from '../../steps/essential.js';
import { travelOf } from '../../steps/formula.js';
import { cellOfIndex } from './cell-graph.js';

/** Tobler's factor is past the largest float from a slope of about 203 on. */
const CLIFF = 150;
const WHY =
  'where slopes bar steps, one solid cell can close a way that passes beside it, so the cheapest wall is no minimum cut';

export function checkPrices(shape: Shape, price: Layer): void {
  // A price is held to the same rules as a toll.
  checkLayer(shape, 'price' as LayerName, price);
  if (typeof price === 'number') return;
  for (let index = 0; index < price.length; index++) {
    if (!isCost(price[index])) checkCost(`price at ${shape.where(cellOfIndex(shape, index))}`, price[index]);
  }
}

/** Throws if a slope may bar a step. */
export function checkSlopes(view: View): void {
  const { slope, maxGrade } = view.shape.rules;
  if (maxGrade !== undefined)
    throw new InputError(['seal does not go with ', { option: 'maxGrade' }, `: ${WHY}`]);
  if (slope !== undefined && typeof slope !== 'string')
    throw new InputError([
      'seal does not go with a list or a function for ',
      { option: 'slope' },
      `: ${WHY}`,
    ]);
  if (slope === 'tobler') checkNoCliff(view);
}

function checkNoCliff(view: View): void {
  const { shape } = view;
  for (let index = 0; index < shape.width * shape.lines; index++) {
    const cell = cellOfIndex(shape, index);
    if (!view.isOpen(cell)) continue;
    const essential = essentialDirections(shape, shape.x(cell), shape.y(cell));
    for (let direction = 0; direction < FIRST_KNIGHT; direction++) {
      if ((essential & (1 << direction)) === 0) continue;
      const other = shape.neighbour(cell, direction);
      const length = shape.length(cell, direction);
      if (!view.isOpen(other) || view.elevation(other) - view.elevation(cell) < CLIFF * length) continue;
      if (view.linkCost(cell, other) !== undefined && view.linkCost(other, cell) !== undefined) continue;
      const there = travelOf(view, cell, other, direction, length);
      if (Math.max(there, travelOf(view, other, cell, direction ^ 1, length)) === Infinity)
        throw new InputError(
          `seal cannot take the cliff at ${shape.where(cell)}, which is too steep to have a cost: ${WHY}`,
        );
    }
  }
}
