import type { Shape } from '../../grid/shape.js';

/** The least value offered for each cell. Clearing it costs what was offered, not the size of the grid. */
export class LeastByCell {
  private readonly values: Float64Array;
  /** A value counts only where this is the present `round`. */
  private readonly rounds: Uint16Array;
  private round = 0;

  constructor({ size }: Shape) {
    this.values = new Float64Array(size);
    this.rounds = new Uint16Array(size);
  }

  /** To be called before each use. */
  clear(): this {
    if (++this.round === 2 ** 16) {
      this.rounds.fill(0);
      this.round = 1;
    }
    return this;
  }

  at(cell: number): number {
    return this.rounds[cell] === this.round ? this.values[cell] : Infinity;
  }

  lower(cell: number, value: number): void {
    this.rounds[cell] = this.round;
    this.values[cell] = value;
  }
}
