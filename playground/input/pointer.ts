import type { MapView } from '../view/map-view.js';
import type { Pointing } from './aim.js';
import type { Cursor } from './cursor.js';
import type { Editor } from './editor.js';
import { Gestures } from './gestures.js';

const pointingOf = ({ offsetX, offsetY, pointerType }: PointerEvent): Pointing => ({
  x: offsetX,
  y: offsetY,
  finger: pointerType === 'touch',
});

/** Hands the events of a mouse, a pen and fingers to the gestures. */
export function bindPointers(view: MapView, editor: Editor, cursor: Cursor): void {
  const { canvas } = view;
  const gestures = new Gestures(view, editor, cursor);
  canvas.addEventListener('pointerdown', (event) => {
    // A number being typed takes effect when its field is left, which must come before the stroke.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    canvas.setPointerCapture(event.pointerId);
    view.following = false;
    gestures.press(event.pointerId, pointingOf(event), event.button === 0);
  });
  canvas.addEventListener('pointermove', (event) => {
    gestures.move(event.pointerId, pointingOf(event));
    canvas.classList.toggle('grabbing', gestures.wouldGrab(pointingOf(event)));
  });
  canvas.addEventListener('pointerup', (event) => gestures.release(event.pointerId, pointingOf(event)));
  canvas.addEventListener('pointercancel', (event) => gestures.cancel(event.pointerId));
  canvas.addEventListener('pointerleave', () => cursor.hover(null));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener('wheel', (event) => zoomByWheel(view, event), { passive: false });
}

function zoomByWheel(view: MapView, event: WheelEvent): void {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
  // A pinch on a touchpad comes as a wheel with Ctrl, in small steps.
  const growth = Math.exp(-pixels / (event.ctrlKey ? 100 : 500));
  view.zoom(Math.max(0.5, Math.min(growth, 2)), { x: event.offsetX, y: event.offsetY });
}
