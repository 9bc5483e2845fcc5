// Which spots are on the same side of the barriers. Two are if a way that keeps near them leads from one to the
// other: along a road, which may be a bridge, or straight over land without meeting a barrier.

import { listIn } from '../../base/lists.js';
import { between, distanceFromChord, nearestShare } from '../../geo/densify.js';
import type { Frame, Position } from '../../geo/types.js';
import { meet, type Outlines } from './outlines.js';
import { type RoadSpot, SLIP, type Spot } from './spots.js';

/** The spots of one cell that are joined within it. */
interface Bank {
  x: number;
  y: number;
  spots: Spot[];
  /** Whether it is joined to each bank of a neighbouring cell, as far as that has been asked. */
  joins: Map<Bank, boolean>;
}

function isBeside(first: Bank, second: Bank): boolean {
  return Math.abs(first.x - second.x) <= 1 && Math.abs(first.y - second.y) <= 1;
}

export class Banks {
  private readonly roads = new Map<number, RoadSpot[]>();
  private readonly centres = new Map<number, Spot>();
  private readonly banks = new Map<number, Bank[]>();
  private readonly dryExits = new Map<Spot, Position[]>();

  constructor(
    private readonly frame: Frame,
    private readonly outlines: Outlines,
    spots: readonly RoadSpot[],
  ) {
    for (const spot of spots) listIn(this.roads, spot.y * frame.width + spot.x).push(spot);
  }

  roadsIn(x: number, y: number): readonly RoadSpot[] {
    return this.roads.get(y * this.frame.width + x) ?? [];
  }

  centreOf(x: number, y: number): Spot {
    const key = y * this.frame.width + x;
    const centre = this.centres.get(key) ?? { x, y, course: [], tips: [], exits: [[x + 0.5, y + 0.5]] };
    this.centres.set(key, centre);
    return centre;
  }

  /** Whether a way joins two spots within the box around their cells, and one cell more on each side. */
  areJoined(first: Spot, second: Spot): boolean {
    return this.reaches(this.bankOf(first), this.bankOf(second));
  }

  /** Whether a cell has a road that is not joined to `spot`. */
  hasFarRoad(x: number, y: number, spot: Spot): boolean {
    if (this.roadsIn(x, y).length === 0) return false;
    const own = this.bankOf(spot);
    return this.banksIn(x, y).some(
      (bank) => bank.spots.some(({ course }) => course.length > 0) && !this.reaches(own, bank),
    );
  }

  private reaches(start: Bank, goal: Bank): boolean {
    if (start === goal || (isBeside(start, goal) && this.joins(start, goal))) return true;
    const left = Math.max(0, Math.min(start.x, goal.x) - 1);
    const top = Math.max(0, Math.min(start.y, goal.y) - 1);
    const right = Math.min(this.frame.width - 1, Math.max(start.x, goal.x) + 1);
    const bottom = Math.min(this.frame.height - 1, Math.max(start.y, goal.y) + 1);
    // A breadth-first search: a Set's iterator also gives what is added to it on the way.
    const reached = new Set([start]);
    for (const bank of reached) {
      if (bank === goal || (isBeside(bank, goal) && this.joins(bank, goal))) return true;
      for (let y = Math.max(top, bank.y - 1); y <= Math.min(bottom, bank.y + 1); y++) {
        for (let x = Math.max(left, bank.x - 1); x <= Math.min(right, bank.x + 1); x++)
          for (const other of this.banksIn(x, y))
            if (!reached.has(other) && this.joins(bank, other)) reached.add(other);
      }
    }
    return false;
  }

  private bankOf(spot: Spot): Bank {
    const banks = this.banksIn(spot.x, spot.y);
    return banks.length === 1 ? banks[0] : (banks.find(({ spots }) => spots.includes(spot)) as Bank);
  }

  private banksIn(x: number, y: number): Bank[] {
    const key = y * this.frame.width + x;
    const known = this.banks.get(key);
    if (known !== undefined) return known;
    let banks: Bank[] = [];
    for (const spot of [this.centreOf(x, y), ...this.roadsIn(x, y)]) {
      const joined = banks.filter(({ spots }) => spots.some((other) => this.leadsTo(spot, other)));
      banks = banks.filter((bank) => !joined.includes(bank));
      banks.push({ x, y, spots: [...joined.flatMap(({ spots }) => spots), spot], joins: new Map() });
    }
    this.banks.set(key, banks);
    return banks;
  }

  private joins(first: Bank, second: Bank): boolean {
    let joined = first.joins.get(second);
    if (joined === undefined) {
      joined = first.spots.some((spot) => second.spots.some((other) => this.leadsTo(spot, other)));
      first.joins.set(second, joined);
      second.joins.set(first, joined);
    }
    return joined;
  }

  private leadsTo(first: Spot, second: Spot): boolean {
    if (first.next === second || first.previous === second) return true;
    const targets = this.dryExitsOf(second);
    if (this.dryExitsOf(first).some((from) => targets.some((to) => !this.outlines.separate(from, to))))
      return true;
    if (this.endsBy(first, second) || this.endsBy(second, first)) return true;
    return first.course.some((segment) => second.course.some((other) => meet(segment, other)));
  }

  /** Whether one road stops just short of another, with no barrier in the gap. */
  private endsBy({ tips }: Spot, { course }: Spot): boolean {
    return tips.some((tip) =>
      course.some(
        ([from, to]) =>
          distanceFromChord(tip, from, to) <= SLIP &&
          !this.outlines.separate(tip, between(from, to, nearestShare(tip, from, to))),
      ),
    );
  }

  /** Nobody leaves a road where it is inside a barrier, as on a causeway. */
  private dryExitsOf(spot: Spot): Position[] {
    if (!this.outlines.hasPolygons) return spot.exits;
    const exits = this.dryExits.get(spot) ?? spot.exits.filter((exit) => !this.outlines.cover(exit));
    this.dryExits.set(spot, exits);
    return exits;
  }
}
