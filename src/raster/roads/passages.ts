// Roads in the cells of a barrier. A road is never cut, and opens the barrier only where it really crosses it.
//
// Each open cell stands for one spot: a road's, or else its own centre. No step crosses a barrier as long as every two
// neighbours stand for spots on the same bank. So a road takes the barrier's cell, and the neighbours on the far bank
// become solid in its place. Where one of those holds a road too, the barrier stays, and each road moves to its own side.
import { holds, traceLine } from '../../geo/rasterise.js';
import type { Frame } from '../../geo/types.js';
import type { Point } from '../../grid/types.js';
import type { Barriers } from '../layers/barriers.js';
import { Banks } from './banks.js';
import { Outlines } from './outlines.js';
import { type Road, type RoadSpot, spotsAlong } from './spots.js';
import { type Passages, RoadWorks } from './works.js';

/** The side of the squares by which cells near a barrier are told. It is as far as a road's neighbours can be once it has moved. */
const NEARBY = 4;

export function passagesOf(frame: Frame, { solid, figures }: Barriers, roads: readonly Road[]): Passages {
  const outlines = new Outlines(frame, figures);
  const isShared = (x: number, y: number): boolean => outlines.passThrough(x, y) || holds(solid, x, y);
  const spots = spotsNear(frame, roads, isShared);
  const banks = new Banks(frame, outlines, spots);
  const works = new RoadWorks(frame, banks, isShared);
  const shared = spots.filter(({ x, y }) => isShared(x, y));
  const contested = new Set(shared.filter((spot) => works.isContested(spot)));
  for (const spot of shared) if (!contested.has(spot)) works.pave(spot, spot);

  const movedTo = new Map<RoadSpot, Point>();
  for (const spot of contested) {
    const { previous, next } = spot;
    const target = works.bestCellFor(spot);
    movedTo.set(spot, target);
    works.paveBetween(spot, previous === undefined ? target : (movedTo.get(previous) ?? previous), target);
    if (next !== undefined && !contested.has(next)) works.paveBetween(spot, target, next);
  }
  for (const [spot, target] of movedTo)
    for (const other of works.junctionsOf(spot)) works.paveBetween(spot, target, movedTo.get(other) ?? other);
  const { closed, paved, crowded } = works.finish();
  return { closed: [...shared, ...closed], paved, crowded };
}

/** The spots of all the roads, in and around the cells that a road shares with a barrier. */
function spotsNear(
  frame: Frame,
  roads: readonly Road[],
  isShared: (x: number, y: number) => boolean,
): RoadSpot[] {
  const across = Math.ceil(frame.width / NEARBY) + 1;
  const squareOf = (x: number, y: number): number => Math.floor(y / NEARBY) * across + Math.floor(x / NEARBY);
  const near = new Set<number>();
  for (const { line } of roads) {
    traceLine(frame, line, (x, y) => {
      if (!isShared(x, y)) return;
      for (const rows of [-across, 0, across])
        for (const columns of [-1, 0, 1]) near.add(squareOf(x, y) + rows + columns);
    });
  }
  const isNear = (x: number, y: number): boolean => near.has(squareOf(x, y));
  const comesNear = ({ line }: Road): boolean => {
    let found = false;
    traceLine(frame, line, (x, y) => {
      found ||= isNear(x, y);
    });
    return found;
  };
  return roads.filter(comesNear).flatMap((road) => spotsAlong(frame, road, isNear));
}
