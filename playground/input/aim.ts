import type { Point } from '../../src/grid/types.js';
import { distance } from '../model/lattice.js';
import { pinAt } from '../model/places.js';
import type { Pin, Setup } from '../model/setup.js';
import type { Camera } from '../view/camera.js';
import { pinRadius } from '../view/marks.js';
import type { Editor } from './editor.js';

/** A finger cannot aim at a cell of fewer pixels than this. */
const LEAST_FOR_A_FINGER = 4;

/** A pointer on the canvas. */
export interface Pointing extends Point {
  finger: boolean;
}

export interface Aim {
  /** It may be off the map. */
  cell: Point;
  /** The place whose cell or mark is under the pointer. */
  pin: Pin | undefined;
}

/**
 * What a pointer means, whether it hovers, presses, drags or drops. Where cells are small, a place's mark covers its
 * neighbours, and the tool decides whether the mark stands for the place.
 */
export function aim(camera: Camera, editor: Editor, pointer: Pointing): Aim {
  const pin = pinUnder(camera, editor.store.setup, pointer);
  const { x, y } = pin && meansPlaces(camera, editor, pointer) ? pin : camera.cellAt(pointer);
  return { cell: { x, y }, pin };
}

function meansPlaces(
  { scale }: Camera,
  { hold, tool, linkKind, kind }: Editor,
  { finger }: Pointing,
): boolean {
  // A stroke passes under marks, and a place may be put down beside another.
  if (hold !== null && hold.kind !== 'link') return false;
  // A thin wall joins neighbours, which one mark may cover together.
  if (tool === 'link') return linkKind !== 'wall';
  // A finger has no cursor to show that it is on a mark, so a brush paints the cell that it touches.
  return kind === null || !finger || scale < LEAST_FOR_A_FINGER;
}

function pinUnder(camera: Camera, setup: Setup, position: Point): Pin | undefined {
  const away = (pin: Pin): number => distance(camera.centreOf(pin), position);
  const marked = setup.places.filter((pin) => away(pin) <= pinRadius(camera));
  return pinAt(setup, camera.cellAt(position)) ?? marked.sort((a, b) => away(a) - away(b))[0];
}
