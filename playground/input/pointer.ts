import type { Point } from '../../src/grid/types.js';
import { distance } from '../model/lattice.js';
import { pinAt } from '../model/places.js';
import type { Pin } from '../model/setup.js';
import type { MapView } from '../view/map-view.js';
import { pinRadius } from '../view/marks.js';
import type { Cursor } from './cursor.js';
import type { Editor } from './editor.js';

/** A press that moves no further than this many pixels is a tap. */
const SLOP = 5;
/** A finger cannot aim at a cell of fewer pixels than this. */
const LEAST_FOR_A_FINGER = 4;

const positionOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });

/** Mouse, pen and touch. One pointer uses the tool or drags a place, and two pan and zoom. */
export class Pointers {
  /** Where each is on the canvas. */
  readonly #pressed = new Map<number, Point>();
  /** What the moves of a lone pointer do. */
  #onMove: ((from: Point, to: Point) => void) | null = null;

  constructor(
    private readonly view: MapView,
    private readonly editor: Editor,
    private readonly cursor: Cursor,
  ) {
    const { canvas } = view;
    canvas.addEventListener('pointerdown', (event) => this.#press(event));
    canvas.addEventListener('pointermove', (event) => this.#move(event));
    canvas.addEventListener('pointerup', (event) => this.#release(event));
    canvas.addEventListener('pointercancel', (event) => this.#release(event));
    canvas.addEventListener('pointerleave', () => cursor.hover(null));
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
  }

  #press(event: PointerEvent): void {
    const { view, editor } = this;
    // A number being typed takes effect when its field is left, which must come before the stroke.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    view.canvas.setPointerCapture(event.pointerId);
    view.following = false;
    this.#pressed.set(event.pointerId, positionOf(event));
    if (this.#pressed.size > 1) {
      // The first finger of a pinch meant to paint nothing.
      editor.cancel();
      this.#onMove = null;
      return;
    }
    editor.interrupt();
    this.cursor.put(this.#aim(positionOf(event), event.pointerType));
    this.#hover(event);
    this.#begin(event);
  }

  #begin(event: PointerEvent): void {
    const { editor, view } = this;
    const start = positionOf(event);
    const pin = this.#pinUnder(start);
    // A finger that swipes the map cannot see what it lands on.
    const grabs = pin !== undefined && event.pointerType !== 'touch';
    if (event.button !== 0 || (editor.tool === 'pan' && !grabs)) {
      this.#onMove = (from, to) => view.pan(to.x - from.x, to.y - from.y);
      return;
    }
    editor.press(this.#aim(start, event.pointerType), pin);
    let moved = editor.hold?.kind === 'brush';
    this.#onMove = (_, to) => {
      moved ||= distance(start, to) > SLOP;
      if (moved) editor.drag(view.camera.cellAt(to));
    };
  }

  #move(event: PointerEvent): void {
    const from = this.#pressed.get(event.pointerId);
    const to = positionOf(event);
    if (from !== undefined) {
      this.#pressed.set(event.pointerId, to);
      const other = [...this.#pressed.values()].find((point) => point !== to);
      if (other) this.#pinch(other, from, to);
      else this.#onMove?.(from, to);
    }
    const { tool } = this.editor;
    const grabs = tool === 'pan' || (tool !== 'link' && this.#pinUnder(to) !== undefined);
    this.view.canvas.classList.toggle('grabbing', grabs);
    if (this.#pressed.size < 2) this.#hover(event);
  }

  #hover(event: PointerEvent): void {
    const position = positionOf(event);
    this.cursor.hover(() => this.#aim(position, event.pointerType));
  }

  #pinch(still: Point, from: Point, to: Point): void {
    const { view } = this;
    view.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    const growth = Math.max(1, distance(still, to)) / Math.max(1, distance(still, from));
    view.zoom(growth, { x: (still.x + to.x) / 2, y: (still.y + to.y) / 2 });
  }

  #release(event: PointerEvent): void {
    if (!this.#pressed.delete(event.pointerId)) return;
    // The cursor stays with what has been dragged.
    if (this.editor.hold !== null) this.cursor.put(this.#aim(positionOf(event), event.pointerType));
    if (event.type === 'pointerup') this.editor.release();
    else this.editor.interrupt();
    this.#onMove = null;
    this.#hover(event);
  }

  #wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    // A pinch on a touchpad comes as a wheel with Ctrl, in small steps.
    const growth = Math.exp(-pixels / (event.ctrlKey ? 100 : 500));
    this.view.zoom(Math.max(0.5, Math.min(growth, 2)), positionOf(event));
  }

  /** The cell that a pointer means. On the mark of a place that is the place's own, unless a finger could have hit it. */
  #aim(position: Point, pointerType: string): Point {
    const { camera } = this.view;
    const byCell = pointerType === 'touch' && camera.scale >= LEAST_FOR_A_FINGER;
    const { x, y } = (byCell ? undefined : this.#pinUnder(position)) ?? camera.cellAt(position);
    return { x, y };
  }

  /** The place whose cell or mark is at a position. */
  #pinUnder(position: Point): Pin | undefined {
    const { camera } = this.view;
    const { setup } = this.editor.store;
    const away = (pin: Pin): number => distance(camera.centreOf(pin), position);
    const marked = setup.places.filter((pin) => away(pin) <= pinRadius(camera));
    return pinAt(setup, camera.cellAt(position)) ?? marked.sort((a, b) => away(a) - away(b))[0];
  }
}
