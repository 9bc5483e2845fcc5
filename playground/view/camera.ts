import type { Point } from '../../src/grid/types.js';

export interface Size {
  width: number;
  height: number;
}

const MOST_SCALE = 96;
/** A small map is not blown up past this to fill the view. */
const MOST_FITTED_SCALE = 56;

/** Where a map lies in its view, in CSS pixels. */
export class Camera {
  /** The side of a cell. */
  scale = 1;
  left = 0;
  top = 0;
  view: Size = { width: 0, height: 0 };
  map: Size = { width: 1, height: 1 };
  /** True until the user pans or zooms. */
  fitted = true;

  fit(): void {
    const { view, map } = this;
    this.scale = this.#fittingScale();
    this.left = Math.round((view.width - map.width * this.scale) / 2);
    this.top = Math.round((view.height - map.height * this.scale) / 2);
    this.fitted = true;
  }

  /** Some of the map always stays in view. */
  pan(dx: number, dy: number): void {
    const { view, map, scale } = this;
    const clamp = (edge: number, side: number, room: number): number =>
      Math.max(Math.min(48, room / 2) - side, Math.min(edge, room - Math.min(48, room / 2)));
    this.left = clamp(this.left + dx, map.width * scale, view.width);
    this.top = clamp(this.top + dy, map.height * scale, view.height);
    this.fitted = false;
  }

  /** What is under `pivot` stays there. */
  zoom(factor: number, pivot: Point = { x: this.view.width / 2, y: this.view.height / 2 }): void {
    const scale = Math.max(this.#fittingScale() / 2, Math.min(this.scale * factor, MOST_SCALE));
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.left - pivot.x) * growth, (this.top - pivot.y) * growth);
  }

  /** Pans just enough to bring a cell into view. */
  reveal(cell: Point): void {
    const { x, y } = this.centreOf(cell);
    const shift = (at: number, room: number): number =>
      Math.max(this.scale / 2, Math.min(at, room - this.scale / 2)) - at;
    const [dx, dy] = [shift(x, this.view.width), shift(y, this.view.height)];
    if (dx !== 0 || dy !== 0) this.pan(dx, dy);
  }

  /** It may be off the map. */
  cellAt({ x, y }: Point): Point {
    return { x: Math.floor((x - this.left) / this.scale), y: Math.floor((y - this.top) / this.scale) };
  }

  centreOf({ x, y }: Point): Point {
    return { x: this.left + (x + 0.5) * this.scale, y: this.top + (y + 0.5) * this.scale };
  }

  /** The cells in view: from `first` up to, but not including, `end`. */
  visible(): { first: Point; end: Point } {
    const first = this.cellAt({ x: 0, y: 0 });
    const last = this.cellAt({ x: this.view.width, y: this.view.height });
    return {
      first: { x: Math.max(0, first.x), y: Math.max(0, first.y) },
      end: { x: Math.min(this.map.width, last.x + 1), y: Math.min(this.map.height, last.y + 1) },
    };
  }

  #fittingScale(): number {
    const { view, map } = this;
    const margin = Math.min(28, view.width / 25, view.height / 20);
    const scale = Math.min((view.width - 2 * margin) / map.width, (view.height - 2 * margin) / map.height);
    // Whole pixels keep the edges of cells sharp.
    return scale >= 16 ? Math.min(Math.floor(scale), MOST_FITTED_SCALE) : Math.max(scale, 0.01);
  }
}
