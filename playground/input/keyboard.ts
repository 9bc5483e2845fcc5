import type { Point } from '../../src/grid/types.js';
import { pinAt } from '../model/places.js';
import type { MapView } from '../view/map-view.js';
import type { Editor } from './editor.js';

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A cursor that the arrow keys move over the map, and that does all that a pointer can. */
export class Keyboard {
  #cell: Point;
  /** The label of the place that moves with the cursor. */
  #carried: string | null = null;

  constructor(
    private readonly view: MapView,
    private readonly editor: Editor,
    private readonly hover: (cell: Point | null, carried: string | null) => void,
  ) {
    const { canvas } = view;
    this.#cell = editor.store.setup.places[0] ?? { x: 0, y: 0 };
    canvas.addEventListener('keydown', (event) => {
      this.#moveBy(0, 0);
      if (event.altKey || !this.#handle(event)) return;
      event.preventDefault();
      this.#point();
    });
    canvas.addEventListener('keyup', ({ key }) => {
      if (key === 'Shift' && this.#carried === null) editor.store.commit();
    });
    canvas.addEventListener('focus', () => {
      if (canvas.matches(':focus-visible')) this.#point();
    });
    canvas.addEventListener('pointerdown', () => this.#carried === null || this.#drop(), { capture: true });
    canvas.addEventListener('blur', () => {
      this.#drop();
      hover(null, null);
    });
  }

  /** False for a key that is not the map's. */
  #handle({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const { editor } = this;
    const from = this.#cell;
    const pin = pinAt(editor.store.setup, from);
    if (key in ARROWS) {
      const stride = ctrlKey || metaKey ? 10 : 1;
      this.#moveBy(ARROWS[key][0] * stride, ARROWS[key][1] * stride);
      if (this.#carried !== null) editor.movePlace(this.#carried, this.#cell);
      else if (shiftKey) editor.paint(from, this.#cell);
    } else if (key === ' ' || key === 'Enter') {
      if (this.#carried !== null) this.#drop();
      else if (pin) this.#carried = pin.label;
      else this.#use();
    } else if (key === 'Escape') {
      editor.store.cancel();
      this.#drop();
    } else if ((key === 'Delete' || key === 'Backspace') && pin) {
      editor.removePlace(pin);
      this.#drop();
    } else return false;
    return true;
  }

  #use(): void {
    const { editor } = this;
    if (editor.tool === 'place') editor.addPlace(this.#cell);
    else editor.paint(this.#cell, this.#cell);
    editor.store.commit();
  }

  #drop(): void {
    this.#carried = null;
    this.editor.store.commit();
  }

  /** It also brings the cursor back onto a map that has shrunk. */
  #moveBy(dx: number, dy: number): void {
    const { width, height } = this.editor.store.setup.terrain;
    const clamp = (value: number, side: number): number => Math.max(0, Math.min(value, side - 1));
    this.#cell = { x: clamp(this.#cell.x + dx, width), y: clamp(this.#cell.y + dy, height) };
  }

  #point(): void {
    this.#moveBy(0, 0);
    this.view.camera.reveal(this.#cell);
    this.hover(this.#cell, this.#carried);
  }
}
