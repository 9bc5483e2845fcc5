/** The greatest common divisor of some costs, as long as all are whole or halves. Sums of those are exact. */
export class Grain {
  /** 0 until there is a cost above 0. */
  private size = 0;
  /** False once a cost was neither whole nor a half. */
  exact = true;

  add(cost: number): void {
    if (!this.exact || cost === 0 || cost === this.size) return;
    this.exact = Number.isInteger(2 * cost);
    if (!this.exact || (cost < 2 ** 52 && Number.isInteger(cost / this.size))) return;
    for (let rest = cost; rest > 0; ) [this.size, rest] = [rest, this.size % rest];
  }

  /** The most that a network can cost and still count as cheaper than `cost`. */
  below(cost: number): number {
    return this.divides(cost) ? cost - this.size : cost - Math.max(cost * 1e-9, Number.MIN_VALUE);
  }

  /** The least that a network can cost if it costs more than `cost`. */
  above(cost: number): number {
    return this.divides(cost) ? cost - (cost % this.size) + this.size : cost;
  }

  /** The least that a network can cost if it costs `cost` or more. */
  roundUp(cost: number): number {
    return this.divides(cost) && cost % this.size > 0 ? this.above(cost) : cost;
  }

  private divides(cost: number): boolean {
    return this.exact && this.size > 0 && cost < 2 ** 52;
  }
}
