import type { MapView } from '../view/map-view.js';
import type { Cursor } from './cursor.js';
import type { Editor } from './editor.js';

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Keys that move the cursor over the map, and that do all that a pointer can. */
export class Keyboard {
  /** `acted` is called after each key, and when the keyboard comes to the map. */
  constructor(
    view: MapView,
    private readonly editor: Editor,
    private readonly cursor: Cursor,
    acted: () => void,
  ) {
    const { canvas } = view;
    const point = (): void => {
      cursor.put(cursor.cell);
      view.reveal(cursor.cell);
      acted();
    };
    canvas.addEventListener('keydown', (event) => {
      if (event.altKey || !this.#handle(event)) return;
      event.preventDefault();
      point();
    });
    canvas.addEventListener('keyup', ({ key }) => {
      if (key === 'Shift' && editor.hold === null) editor.store.commit();
    });
    canvas.addEventListener('focus', () => {
      if (canvas.matches(':focus-visible') && !cursor.hovers) point();
      view.redraw();
    });
    canvas.addEventListener('blur', () => {
      editor.interrupt();
      view.redraw();
    });
  }

  /** False for a key that is not the map's. */
  #handle({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const { editor, cursor } = this;
    const from = cursor.cell;
    if (key in ARROWS) {
      const stride = ctrlKey || metaKey ? 10 : 1;
      cursor.put({ x: from.x + ARROWS[key][0] * stride, y: from.y + ARROWS[key][1] * stride });
      if (editor.hold !== null) editor.drag(cursor.cell);
      else if (shiftKey) editor.paint(from, cursor.cell);
    } else if (key === ' ' || key === 'Enter') this.#space();
    else if (key === 'Escape') editor.cancel();
    else if (key === 'Delete' || key === 'Backspace') editor.remove(from);
    else return false;
    return true;
  }

  /** A place or a link is held until the next press of the key. */
  #space(): void {
    const { editor } = this;
    const held = editor.hold;
    if (held === null) editor.press(this.cursor.cell);
    if (held !== null || editor.hold === null || editor.hold.kind === 'brush') editor.putDown();
  }
}
