import { distance, distanceFromChord } from '../../geo/densify.js';
import type { Frame } from '../../geo/types.js';
import type { Point } from '../../grid/types.js';
import type { Banks } from './banks.js';
import { type RoadSpot, SLIP } from './spots.js';

/** What roads change on a map whose barriers are solid. */
export interface Passages {
  /** These cells become solid too. */
  closed: Point[];
  /** And then these are paved, each by the label of a road. */
  paved: (Point & { label: number })[];
  /** Cells where there was no room to keep a road apart from one on the far bank. */
  crowded: Point[];
}

/** In cells: the furthest that a road moves, and what each cell of that costs, against the prices below. */
const [FURTHEST, PRICE_OF_MOVING] = [2, 2];

/** What it costs to move a road into a cell, unless that is open land or a road on its own bank. */
const PRICES = { ownSide: 3, farSide: 6, besideFarRoad: 1000 };

/** The cells that roads have been given so far. */
export class RoadWorks {
  /** By row-major index, the spot that a paved cell stands for. */
  private readonly owners = new Map<number, RoadSpot>();
  private readonly paved: Passages['paved'] = [];

  constructor(
    private readonly frame: Frame,
    private readonly banks: Banks,
    private readonly isShared: (x: number, y: number) => boolean,
  ) {}

  /** Whether a road of the far bank is in the spot's cell or next to it. */
  isContested(spot: RoadSpot): boolean {
    return this.around(spot, 1).some(({ x, y }) => this.banks.hasFarRoad(x, y, spot));
  }

  /** The spots of the roads that end on this one's, or on which this one's ends. */
  junctionsOf(spot: RoadSpot): RoadSpot[] {
    const endsOn = ({ tips }: RoadSpot, { course }: RoadSpot): boolean =>
      tips.some((tip) => course.some(([from, to]) => distanceFromChord(tip, from, to) <= SLIP));
    return this.around(spot, 1)
      .flatMap(({ x, y }) => this.banks.roadsIn(x, y))
      .filter(
        (other) =>
          other !== spot && (endsOn(spot, other) || endsOn(other, spot)) && this.banks.areJoined(spot, other),
      );
  }

  pave(spot: RoadSpot, cell: Point): void {
    this.paved.push({ x: cell.x, y: cell.y, label: spot.label });
    if (this.ownerOf(cell) === undefined) this.owners.set(this.keyOf(cell), spot);
  }

  bestCellFor(spot: RoadSpot): Point {
    const moves = this.around(spot, FURTHEST)
      .map((cell) => ({
        cell,
        price: PRICE_OF_MOVING * distance(spot.exits[1], [cell.x + 0.5, cell.y + 0.5]),
      }))
      .sort((a, b) => a.price - b.price);
    let best = { cell: spot as Point, price: Infinity };
    for (const { cell, price } of moves) {
      if (price >= best.price) break;
      const whole = price + this.priceOf(spot, cell);
      if (whole < best.price) best = { cell, price: whole };
    }
    return best.cell;
  }

  /** Paves the cheapest chain of cells, joined by their sides, between two near a spot. It is Dijkstra's search, on few cells. */
  paveBetween(spot: RoadSpot, from: Point, to: Point): void {
    const waiting = [{ chain: [from], price: 0 }];
    const seen = new Set([this.keyOf(from)]);
    for (;;) {
      const { chain, price } = waiting.sort((a, b) => b.price - a.price).pop() as (typeof waiting)[number];
      const last = chain[chain.length - 1];
      if (Math.abs(last.x - to.x) + Math.abs(last.y - to.y) <= 1) {
        for (const cell of [...chain.slice(1), to]) this.pave(spot, cell);
        return;
      }
      for (const cell of this.around(last, 1)) {
        const isNear = Math.max(Math.abs(cell.x - spot.x), Math.abs(cell.y - spot.y)) <= FURTHEST + 1;
        if (!isNear || (cell.x !== last.x && cell.y !== last.y) || seen.has(this.keyOf(cell))) continue;
        seen.add(this.keyOf(cell));
        waiting.push({ chain: [...chain, cell], price: price + 1 + this.priceOf(spot, cell) });
      }
    }
  }

  /** Closes the land on the far bank of each paved cell. */
  finish(): Passages {
    const closed: Point[] = [];
    const crowded: Point[] = [];
    for (const [key, spot] of this.owners) {
      const cell = { x: key % this.frame.width, y: Math.floor(key / this.frame.width) };
      if (this.isBesideFarRoad(spot, cell)) crowded.push(cell);
      for (const neighbour of this.around(cell, 1))
        if (this.ownerOf(neighbour) === undefined && !this.isOnBankOf(spot, neighbour))
          closed.push(neighbour);
    }
    return { closed, paved: this.paved, crowded };
  }

  private priceOf(spot: RoadSpot, cell: Point): number {
    if (this.isBesideFarRoad(spot, cell)) return PRICES.besideFarRoad;
    if (this.ownerOf(cell) !== undefined) return 0;
    if (!this.isOnBankOf(spot, cell)) return PRICES.farSide;
    return this.isShared(cell.x, cell.y) ? PRICES.ownSide : 0;
  }

  private isOnBankOf(spot: RoadSpot, { x, y }: Point): boolean {
    return this.banks.areJoined(spot, this.banks.centreOf(x, y));
  }

  private isBesideFarRoad(spot: RoadSpot, cell: Point): boolean {
    return this.around(cell, 1).some((neighbour) => {
      const owner = this.ownerOf(neighbour);
      return owner !== undefined && !this.banks.areJoined(spot, owner);
    });
  }

  /** A road that is clear of every barrier keeps its cell. */
  private ownerOf(cell: Point): RoadSpot | undefined {
    const { x, y } = cell;
    return (
      this.owners.get(this.keyOf(cell)) ?? (this.isShared(x, y) ? undefined : this.banks.roadsIn(x, y)[0])
    );
  }

  /** The square of cells within `reach` of one, as far as it is on the map. */
  private around(middle: Point, reach: number): Point[] {
    const cells: Point[] = [];
    for (let y = Math.max(0, middle.y - reach); y <= Math.min(this.frame.height - 1, middle.y + reach); y++) {
      for (let x = Math.max(0, middle.x - reach); x <= Math.min(this.frame.width - 1, middle.x + reach); x++)
        cells.push({ x, y });
    }
    return cells;
  }

  private keyOf({ x, y }: Point): number {
    return y * this.frame.width + x;
  }
}
