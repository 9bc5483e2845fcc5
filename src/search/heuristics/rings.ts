import { IN_PAGE, OWN_FRICTION, PAGE_BITS, SOLID } from '../../grid/codes.js';
import type { Metric } from '../../grid/metrics.js';
import type { Shape } from '../../grid/shape.js';
import type { View } from '../../grid/view.js';
import { leastSlopeFactor } from '../../steps/slopes.js';
import { leastRate } from '../../steps/traits.js';
import type { Heuristic } from '../search.js';

/**
 * The heuristic of a short trip. The cheapest ground of the whole grid says little about that near the target. But every
 * way there crosses each square ring around it, and pays at least the least friction on that ring.
 */
export class RingHeuristic implements Heuristic {
  private readonly rate: number;
  private readonly metric: Metric;
  private readonly shape: Shape;
  private readonly x: number;
  private readonly y: number;
  /** For each ring, what the way in from there costs more than it would on the cheapest ground. */
  private readonly extras: number[];

  /** The view must have 4 or 8 moves, and no links or wrapped edges, which could pass over a ring. */
  constructor(view: View, target: number, rings: number) {
    const { shape } = view;
    this.shape = shape;
    this.rate = leastRate(view);
    this.metric = shape.walking;
    this.x = shape.x(target);
    this.y = shape.y(target);
    const perFriction = Math.min(shape.leastWidth, shape.leastHeight) * leastSlopeFactor(view);
    const { leastFriction } = view.ground;
    // Each ring's least friction gives way to its extra.
    this.extras = this.leastFrictions(view, rings);
    for (let ring = 0, inner = 0, extra = 0; ring <= rings; ring++) {
      const outer = this.extras[ring];
      const friction = shape.rules.charge === 'mean' ? (inner + outer) / 2 : Math.min(inner, outer);
      if (ring > 0) extra += (friction - leastFriction) * perFriction;
      this.extras[ring] = extra;
      inner = outer;
    }
  }

  at(cell: number): number {
    const { shape, extras } = this;
    const across = Math.abs(shape.x(cell) - this.x);
    const down = Math.abs(shape.y(cell) - this.y);
    return (
      this.rate * this.metric.of(across, down) + extras[Math.min(Math.max(across, down), extras.length - 1)]
    );
  }

  private leastFrictions(view: View, rings: number): number[] {
    const { shape, x: middle, y: centre } = this;
    const { baseFriction } = view.census;
    const least = new Array<number>(rings + 1).fill(Infinity);
    const right = Math.min(middle + rings + 1, shape.width);
    const bottom = Math.min(centre + rings + 1, shape.height);
    for (let y = Math.max(centre - rings, 0); y < bottom; y++) {
      for (let x = Math.max(middle - rings, 0); x < right; ) {
        const first = shape.cell(x, y);
        const { codes, start, frictions } = view.page(first >> PAGE_BITS);
        for (
          let place = first & IN_PAGE, end = Math.min(right, x + shape.runFrom(x));
          x < end;
          x++, place++
        ) {
          const code = codes[start + place];
          if (code >= SOLID) continue;
          const ring = Math.max(Math.abs(x - middle), Math.abs(y - centre));
          least[ring] = Math.min(least[ring], code & OWN_FRICTION ? frictions[place] : baseFriction);
        }
      }
    }
    return least;
  }
}
