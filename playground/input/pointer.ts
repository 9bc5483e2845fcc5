import type { Point } from '../../src/grid/types.js';
import type { Pin } from '../model/setup.js';
import type { MapView } from '../view/map-view.js';
import { pinRadius } from '../view/marks.js';
import type { Editor } from './editor.js';

/** What one pointer does from its press to its release. Positions are on the canvas. */
interface Gesture {
  move?(from: Point, to: Point): void;
  end?(): void;
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const positionOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });

/** Mouse, pen and touch. One pointer uses the tool or drags a place, and two pan and zoom. */
export class Pointers {
  readonly #pressed = new Map<number, Point>();
  #gesture: Gesture = {};

  constructor(
    private readonly view: MapView,
    private readonly editor: Editor,
    private readonly hover: (cell: Point | null) => void,
  ) {
    const { canvas } = view;
    canvas.addEventListener('pointerdown', (event) => this.#press(event));
    canvas.addEventListener('pointermove', (event) => this.#move(event));
    canvas.addEventListener('pointerup', (event) => this.#release(event));
    canvas.addEventListener('pointercancel', (event) => this.#release(event));
    canvas.addEventListener('pointerleave', ({ pointerType }) => {
      // A finger cannot hover, so a tap with the Pan tool is how it reads a cell.
      if (pointerType !== 'touch' || editor.tool !== 'pan') hover(null);
    });
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
  }

  #press(event: PointerEvent): void {
    // A number being typed takes effect when its field is left, which must come before the stroke.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    this.view.canvas.setPointerCapture(event.pointerId);
    this.hover(this.view.camera.cellAt(positionOf(event)));
    this.#pressed.set(event.pointerId, positionOf(event));
    if (this.#pressed.size === 1) {
      this.#gesture = this.#begin(event);
    } else {
      // The first finger of a pinch meant to paint nothing.
      this.editor.store.cancel();
      this.#gesture = {};
    }
  }

  #begin(event: PointerEvent): Gesture {
    const { editor } = this;
    const { camera } = this.view;
    const cell = camera.cellAt(positionOf(event));
    const pin = this.#pinUnder(event);
    if (event.button === 0 && pin) return this.#drag(pin, positionOf(event));
    if (event.button !== 0 || editor.tool === 'pan') {
      return { move: (from, to) => camera.pan(to.x - from.x, to.y - from.y) };
    }
    if (editor.tool === 'place') {
      editor.addPlace(cell);
      return {};
    }
    editor.paint(cell, cell);
    return { move: (from, to) => editor.paint(camera.cellAt(from), camera.cellAt(to)) };
  }

  /** With the Place tool, a place that is pressed and not moved is removed. */
  #drag(pin: Pin, start: Point): Gesture {
    const { editor, view } = this;
    let moved = false;
    return {
      move(_, to): void {
        moved ||= distance(start, to) > 4;
        if (moved) editor.movePlace(pin.label, view.camera.cellAt(to));
      },
      end(): void {
        if (!moved && editor.tool === 'place') editor.removePlace(pin);
      },
    };
  }

  #move(event: PointerEvent): void {
    const { camera, canvas } = this.view;
    const from = this.#pressed.get(event.pointerId);
    const to = positionOf(event);
    if (from !== undefined) {
      this.#pressed.set(event.pointerId, to);
      const other = [...this.#pressed.values()].find((point) => point !== to);
      if (other) this.#pinch(other, from, to);
      else this.#gesture.move?.(from, to);
    }
    canvas.classList.toggle('grabbing', this.editor.tool === 'pan' || this.#pinUnder(event) !== undefined);
    this.hover(this.#pressed.size > 1 ? null : camera.cellAt(to));
  }

  #pinch(still: Point, from: Point, to: Point): void {
    const { camera } = this.view;
    camera.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    const growth = Math.max(1, distance(still, to)) / Math.max(1, distance(still, from));
    camera.zoom(growth, { x: (still.x + to.x) / 2, y: (still.y + to.y) / 2 });
  }

  #release(event: PointerEvent): void {
    if (!this.#pressed.delete(event.pointerId)) return;
    if (event.type === 'pointerup') this.#gesture.end?.();
    this.#gesture = {};
    this.editor.store.commit();
  }

  #wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    // A pinch on a touchpad comes as a wheel with Ctrl, in small steps.
    const growth = Math.exp(-pixels / (event.ctrlKey ? 100 : 500));
    this.view.camera.zoom(Math.max(0.5, Math.min(growth, 2)), positionOf(event));
    this.hover(this.view.camera.cellAt(positionOf(event)));
  }

  #pinUnder(event: PointerEvent): Pin | undefined {
    const { camera } = this.view;
    const reach = Math.max(pinRadius(camera), camera.scale / 2, event.pointerType === 'touch' ? 16 : 0);
    const away = (pin: Pin): number => distance(camera.centreOf(pin), positionOf(event));
    return this.editor.store.setup.places
      .filter((pin) => away(pin) <= reach)
      .sort((a, b) => away(a) - away(b))[0];
  }
}
