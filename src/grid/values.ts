// The checks of what a caller gives for a layer or a cell.

import { InputError, isCost, show } from '../base/checks.js';
import { checkOptions } from '../base/options.js';
import type { Extra } from './page.js';
import { isKind } from './rules.js';
import type { Shape } from './shape.js';
import type { Area, CellWithElevation, Layer } from './types.js';

export type CellCosts = Record<'toll' | 'friction', number>;
export type LayerName = keyof CellWithElevation;

export function isValue(name: LayerName, value: unknown): value is number {
  return name === 'elevation' ? Number.isFinite(value) : name === 'kind' ? isKind(value) : isCost(value);
}

/** Returns a value if the layer can hold it, and otherwise throws an error that names its cell, unless that is -1. */
export function valueFor(shape: Shape, name: LayerName, cell: number, value: unknown): number {
  // Adding 0 turns -0 into 0.
  if (isValue(name, value)) return value + 0;
  const wanted =
    name === 'elevation'
      ? 'a finite number'
      : name === 'kind'
        ? 'a whole number from 0 to 65535'
        : '0 or more';
  throw new InputError(
    `${name}${cell < 0 ? '' : ` at ${shape.where(cell)}`} must be ${wanted}, got ${show(value)}`,
  );
}

/** Throws unless a layer is one value, or an array with one for each cell of the grid or of an area. Those are not read. */
export function checkLayer(shape: Shape, name: LayerName, layer: Layer, area?: Area): Layer {
  if (typeof layer === 'number') return valueFor(shape, name, -1, layer);
  if (typeof layer !== 'object' || typeof layer?.length !== 'number') {
    throw new InputError(`${name} must be a number or an array of numbers, got ${show(layer)}`);
  }
  const sides = area
    ? [area.width, area.height]
    : [shape.width, shape.height, ...(shape.hasFloors ? [shape.depth] : [])];
  const count = sides.reduce((product, side) => product * side);
  if (layer.length === count) return layer;
  const hint = Array.isArray(layer[0]) ? '; for nested arrays, use Grid.fromRows' : '';
  throw new InputError(
    `${name} must have ${count} values for a ${sides.join(' x ')} ${area ? 'area' : 'grid'}, got ${layer.length}${hint}`,
  );
}

/**
 * Throws unless `layers` is an object that is empty or names a layer, of toll, friction and the `extras`. Other keys may
 * stand beside a layer. Returns its toll and its friction, or else the usual ones.
 */
export function checkCell(
  shape: Shape,
  cell: number,
  layers: CellWithElevation,
  usualToll: number,
  usualFriction: number,
  extras: readonly Extra[] = shape.extras,
): CellCosts {
  if (typeof layers !== 'object' || layers === null)
    throw new InputError(`cell at ${shape.where(cell)} must be { toll, friction }, got ${show(layers)}`);
  const { toll = usualToll, friction = usualFriction } = layers;
  let named = layers.toll !== undefined || layers.friction !== undefined;
  if (layers.elevation !== undefined && !shape.extras.includes('elevation'))
    throw new InputError(`cell at ${shape.where(cell)} has an elevation, but the grid was made without one`);
  for (const name of extras) {
    if (layers[name] === undefined) continue;
    valueFor(shape, name, cell, layers[name]);
    named = true;
  }
  if (!named && (Array.isArray(layers) || Object.keys(layers).length > 0))
    checkOptions(`cell at ${shape.where(cell)}`, layers, ['toll', 'friction', ...extras]);
  return { toll: valueFor(shape, 'toll', cell, toll), friction: valueFor(shape, 'friction', cell, friction) };
}
