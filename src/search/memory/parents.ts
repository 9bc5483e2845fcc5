import type { Shape } from '../../grid/shape.js';
import { LINK_SLOT } from '../../steps/steps.js';
import { LINKED, REACHED, SLOT, STEPPED } from './marks.js';

/** For each cell whose mark is `LINKED`, the cell at the link's other end. A mark has no room for it. */
export type LinkedParents = Map<number, number>;

/** The mark of a cell that is reached by the step in `slot` from `parent`. */
export function markOfStep(slot: number, parent: number, cell: number, linked: LinkedParents): number {
  if (slot !== LINK_SLOT) return STEPPED | slot;
  linked.set(cell, parent);
  return LINKED;
}

/** The cell from which one with this mark was reached, or -1. */
export function parentOf(shape: Shape, cell: number, mark: number, linked: LinkedParents): number {
  if (mark & STEPPED) return shape.neighbour(cell, (mark & SLOT) ^ 1);
  return (mark & REACHED) === LINKED ? (linked.get(cell) as number) : -1;
}
