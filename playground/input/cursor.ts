import type { Point } from '../../src/grid/types.js';
import type { Store } from '../model/store.js';

/** The one cell that tools and keys act on, and that the line under the map describes. */
export class Cursor {
  /** Where it was last pressed or moved by a key. */
  #rest: Point;
  /** Finds the cell under a pointer, which changes as the map moves, even if the pointer does not. */
  #hovered: (() => Point) | null = null;

  constructor(
    private readonly store: Store,
    private readonly moved: () => void,
  ) {
    this.#rest = store.setup.places[0] ?? { x: 0, y: 0 };
  }

  get hovers(): boolean {
    return this.#hovered !== null;
  }

  /** Under a pointer, it may be off the map. */
  get cell(): Point {
    return this.#hovered?.() ?? this.#onMap(this.#rest);
  }

  /** It goes to the nearest cell of the map, and stops following a pointer. */
  put(cell: Point): void {
    this.#rest = this.#onMap(cell);
    this.hover(null);
  }

  /** Null when the pointer has left. */
  hover(locate: (() => Point) | null): void {
    this.#hovered = locate;
    this.moved();
  }

  #onMap({ x, y }: Point): Point {
    const { width, height } = this.store.setup.terrain;
    return { x: Math.max(0, Math.min(x, width - 1)), y: Math.max(0, Math.min(y, height - 1)) };
  }
}
