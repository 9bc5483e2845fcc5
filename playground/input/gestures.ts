import { distance, isSame } from '../model/lattice.js';
import type { MapView } from '../view/map-view.js';
import { type Aim, aim, type Pointing } from './aim.js';
import type { Cursor } from './cursor.js';
import type { Editor } from './editor.js';

/** A press that moves further than this many pixels is a drag, even within one cell. */
const SLOP = 5;

/** What pointers do. One uses the tool or drags a place, and two pan and zoom. */
export class Gestures {
  /** Where each is, by its id. */
  readonly #pressed = new Map<number, Pointing>();
  /** What the moves of a lone pointer do. */
  #onMove: ((from: Pointing, to: Pointing) => void) | null = null;

  constructor(
    private readonly view: Pick<MapView, 'camera' | 'pan' | 'zoom'>,
    private readonly editor: Editor,
    private readonly cursor: Cursor,
  ) {}

  /** Any button but the `main` one pans. */
  press(id: number, pointer: Pointing, main: boolean): void {
    const { editor } = this;
    this.#pressed.set(id, pointer);
    this.#onMove = null;
    // The first finger of a pinch meant to paint nothing.
    if (this.#pressed.size > 1) editor.cancel();
    else if (editor.hold !== null && main) {
      // The keys have picked something up, and this press is to put it down.
      this.#onMove = (_, to) => editor.drag(this.#aim(to).cell);
    } else {
      editor.interrupt();
      this.cursor.put(this.#aim(pointer).cell);
      this.#begin(pointer, main);
      this.#hover(pointer);
    }
  }

  move(id: number, to: Pointing): void {
    const from = this.#pressed.get(id);
    if (from !== undefined) {
      this.#pressed.set(id, to);
      const other = [...this.#pressed.values()].find((pointer) => pointer !== to);
      if (other) this.#pinch(other, from, to);
      else this.#onMove?.(from, to);
    } else if (this.#pressed.size === 0 && this.editor.hold !== null) {
      // What the keys have picked up goes with the cursor.
      this.editor.drag(this.#aim(to).cell);
    }
    if (this.#pressed.size < 2) this.#hover(to);
  }

  release(id: number, pointer: Pointing): void {
    if (!this.#pressed.has(id)) return;
    // Where it is lifted may not have been told as a move.
    this.#onMove?.(this.#pressed.get(id) as Pointing, pointer);
    // The cursor stays with what has been dragged.
    if (this.editor.hold !== null) this.cursor.put(this.#aim(pointer).cell);
    this.editor.release();
    this.cancel(id);
    this.#hover(pointer);
  }

  /** The browser has taken the pointer away. What it has done so far is kept. */
  cancel(id: number): void {
    if (!this.#pressed.delete(id)) return;
    this.editor.interrupt();
    this.#onMove = null;
  }

  /** Whether a press here would move the map or a place. */
  wouldGrab(pointer: Pointing): boolean {
    const { tool } = this.editor;
    return tool === 'pan' || (tool !== 'link' && this.#aim(pointer).pin !== undefined);
  }

  #begin(start: Pointing, main: boolean): void {
    const { editor, view } = this;
    const { cell, pin } = this.#aim(start);
    // A finger that swipes the map cannot see what it lands on.
    const grabs = pin !== undefined && !start.finger;
    if (!main || (editor.tool === 'pan' && !grabs)) {
      this.#onMove = (from, to) => view.pan(to.x - from.x, to.y - from.y);
      return;
    }
    editor.press(cell, pin);
    const first = this.#aim(start).cell;
    // A tap may remove something, so going to another cell is a drag, however small the cells. But a finger trembles.
    const tremor = start.finger ? view.camera.scale / 2 : 0;
    let moved = editor.hold?.kind === 'brush';
    this.#onMove = (_, to) => {
      const { cell } = this.#aim(to);
      moved ||= distance(start, to) > SLOP || (distance(start, to) > tremor && !isSame(cell, first));
      if (moved) editor.drag(cell);
    };
  }

  #hover(pointer: Pointing): void {
    this.cursor.hover(() => this.#aim(pointer).cell);
  }

  #pinch(still: Pointing, from: Pointing, to: Pointing): void {
    const { view } = this;
    view.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    const growth = Math.max(1, distance(still, to)) / Math.max(1, distance(still, from));
    view.zoom(growth, { x: (still.x + to.x) / 2, y: (still.y + to.y) / 2 });
  }

  #aim(pointer: Pointing): Aim {
    return aim(this.view.camera, this.editor, pointer);
  }
}
