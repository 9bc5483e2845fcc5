import type { Point } from '../../src/grid/types.js';
import type { Lattice, Size } from '../model/lattice.js';

const MOST_SCALE = 96;
/** A small map is not blown up past this to fill the view. */
const MOST_FITTED_SCALE = 56;

/** A rectangle of cells, from `first` up to, but not including, `end`. */
export interface Block {
  first: Point;
  end: Point;
}

/** Where a map lies in its view, in CSS pixels. */
export class Camera {
  /** The length of a straight step. */
  scale = 1;
  left = 0;
  top = 0;
  view: Size = { width: 0, height: 0 };
  /** True until it pans or zooms. */
  fitted = true;

  constructor(public lattice: Lattice) {}

  /** The room left round a map that is fitted. */
  get margin(): number {
    return Math.min(28, this.view.width / 25, this.view.height / 20);
  }

  /** The scale at which the whole map is in view. */
  get fittingScale(): number {
    return Math.min(this.scaleFor(this.lattice.extent), MOST_FITTED_SCALE);
  }

  /** The scale at which so many steps across and down fill the view. */
  scaleFor({ width, height }: Size): number {
    const { view, margin } = this;
    const scale = Math.min((view.width - 2 * margin) / width, (view.height - 2 * margin) / height);
    // Whole pixels keep the edges of cells sharp.
    return scale >= 16 ? Math.floor(scale) : Math.max(scale, 0.01);
  }

  fit(): void {
    const { width, height } = this.lattice.extent;
    this.lookAt({ x: width / 2, y: height / 2 }, this.fittingScale);
    this.fitted = true;
  }

  /** Brings a position of the lattice as near to the middle as it can without showing more than a margin beyond the map. */
  lookAt({ x, y }: Point, scale: number): void {
    const { view, lattice, margin } = this;
    const edge = (at: number, side: number, room: number): number =>
      side * scale <= room - 2 * margin
        ? (room - side * scale) / 2
        : Math.max(room - margin - side * scale, Math.min(room / 2 - at * scale, margin));
    this.scale = scale;
    this.left = Math.round(edge(x, lattice.extent.width, view.width));
    this.top = Math.round(edge(y, lattice.extent.height, view.height));
    this.fitted = false;
  }

  /** Some of the map always stays in view. */
  pan(dx: number, dy: number): void {
    const { view, lattice, scale } = this;
    const clamp = (edge: number, side: number, room: number): number =>
      Math.max(Math.min(48, room / 2) - side, Math.min(edge, room - Math.min(48, room / 2)));
    this.left = clamp(this.left + dx, lattice.extent.width * scale, view.width);
    this.top = clamp(this.top + dy, lattice.extent.height * scale, view.height);
    this.fitted = false;
  }

  /** What is under `pivot` stays there. */
  zoom(factor: number, pivot: Point = { x: this.view.width / 2, y: this.view.height / 2 }): void {
    const scale = Math.max(this.fittingScale / 2, Math.min(this.scale * factor, MOST_SCALE));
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
    return this.lattice.cellAt({ x: (x - this.left) / this.scale, y: (y - this.top) / this.scale });
  }

  centreOf(cell: Point): Point {
    const { x, y } = this.lattice.centreOf(cell);
    return { x: this.left + x * this.scale, y: this.top + y * this.scale };
  }

  /** Whether a position is in view, with `room` pixels to spare on each side. */
  shows({ x, y }: Point, room: number): boolean {
    return x >= room && y >= room && x <= this.view.width - room && y <= this.view.height - room;
  }

  /** The cells in view, and maybe one more on each side. */
  visible(): Block {
    const { width, height } = this.lattice.shape;
    const first = this.cellAt({ x: 0, y: 0 });
    const last = this.cellAt({ x: this.view.width, y: this.view.height });
    return {
      first: { x: Math.max(0, first.x - 1), y: Math.max(0, first.y - 1) },
      end: { x: Math.min(width, last.x + 2), y: Math.min(height, last.y + 2) },
    };
  }
}
