import { InputError } from '../../base/checks.js';

/** The most memory that a search for trade-offs and its routes may fill. */
const MAX_BYTES: number = 2 ** 29;

/**
 * How far a search for trade-offs has come, and whether it will fit in memory. Routes are found from the most toll
 * down to the least. The work for each unit of toll falls about evenly to nothing on the way, which gives the share.
 */
export class Forecast {
  share = 0;
  private routes = 0;
  private firstToll = 0;
  private firstBytes = 0;
  private lastToll = Infinity;
  /** Whether no one cell makes up much of the range of tolls. That could be the whole rest of the curve. */
  private gradual = false;

  /** `leastToll` is that of the last route to come. */
  constructor(
    private readonly leastToll: number,
    private readonly maxBytes = MAX_BYTES,
  ) {}

  /** Notes a route, the toll of its dearest cell, and the memory in use. */
  addRoute(toll: number, dearest: number, bytes: number): void {
    if (this.routes === 0) {
      this.firstToll = toll;
      this.firstBytes = bytes;
      this.gradual = 20 * dearest < toll - this.leastToll;
    } else {
      this.share = 1 - ((toll - this.leastToll) / (this.firstToll - this.leastToll)) ** 2;
    }
    this.routes++;
    this.lastToll = toll;
    if (!this.gradual || this.routes < 4 || bytes < this.maxBytes / 8) return;
    if (this.firstBytes + (bytes - this.firstBytes) / this.share > 1.5 * this.maxBytes) this.refuse();
  }

  check(bytes: number): void {
    if (bytes > this.maxBytes) this.refuse();
  }

  private refuse(): never {
    const reached = this.routes > 0 ? ` below ${Number(this.lastToll.toPrecision(6))}` : '';
    throw new InputError([
      `there are too many trade-offs between toll and walk to fit in ${this.maxBytes / 2 ** 20} MB; set `,
      { option: 'maxToll' },
      `${reached} to ask for fewer`,
    ]);
  }
}
