import { between, distance } from '../../geo/densify.js';
import { trace } from '../../geo/rasterise.js';
import type { Frame, Position } from '../../geo/types.js';
import type { Point } from '../../grid/types.js';
import type { Segment } from './outlines.js';

/** A line that can be travelled along, in columns and rows. `label` stands for its friction. */
export interface Road {
  line: Position[];
  label: number;
}

/** Somewhere to stand in the cell at `x`, `y`: its centre, or a road's course from entering it to leaving it. */
export interface Spot extends Point {
  course: Segment[];
  /** The positions from which one may set out over land. */
  exits: Position[];
  /** The ends of its road that it has. */
  tips: Position[];
  /** The spots before and after it on its road. */
  previous?: RoadSpot | undefined;
  next?: RoadSpot | undefined;
}

export interface RoadSpot extends Spot {
  label: number;
}

/**
 * In cells: how far lines miss what they were drawn to. A road that ends no further than this beyond a barrier does not
 * cross it, unless another goes on from there, and one that ends this near to another joins it.
 */
export const SLIP = 0.01;

/** Nor is more than this share of a road's length taken for that, since a bridge may be a short road of its own. */
const MOST_OVERSHOOT = 0.1;

/** A road's spots in the cells that are `wanted`, in its order. */
export function spotsAlong(
  frame: Frame,
  { line, label }: Road,
  wanted: (x: number, y: number) => boolean,
): RoadSpot[] {
  const length = line.reduce((sum, end, rank) => sum + distance(line[Math.max(0, rank - 1)], end), 0);
  const overshoot = Math.min(SLIP, MOST_OVERSHOOT * length);
  const kept = shortened(shortened(line, overshoot).reverse(), overshoot).reverse();
  const spots: RoadSpot[] = [];
  let current: RoadSpot | undefined;
  for (let end = 1; end < kept.length; end++) {
    const [from, to] = [kept[end - 1], kept[end]];
    let isOnMap = false;
    trace(frame, from, to, (x, y, enter, leave) => {
      // A road that has left the map comes back as another.
      if (!isOnMap && enter > 0) current = undefined;
      isOnMap = true;
      if (current?.x !== x || current.y !== y) {
        const previous = current;
        current = wanted(x, y)
          ? { x, y, course: [], exits: [], tips: [], label, previous, next: undefined }
          : undefined;
        if (current === undefined) return;
        if (previous !== undefined) previous.next = current;
        spots.push(current);
      }
      current.course.push([between(from, to, enter), between(from, to, leave)]);
    });
  }
  for (const spot of spots) {
    const { course } = spot;
    spot.exits = [course[0][0], between(...course[course.length >> 1], 0.5), course[course.length - 1][1]];
  }
  const addTip = (spot: RoadSpot | undefined, tip: Segment): void => {
    if (spot === undefined || !spot.exits.some((exit) => distance(exit, tip[0]) < overshoot)) return;
    spot.course.push(tip);
    spot.tips.push(tip[1]);
  };
  addTip(spots[0], [kept[0], line[0]]);
  addTip(current, [kept[kept.length - 1], line[line.length - 1]]);
  return spots;
}

/** A copy of the line, less `length` at its start. */
function shortened(line: Position[], length: number): Position[] {
  let left = length;
  for (let end = 1; end < line.length; end++) {
    const step = distance(line[end - 1], line[end]);
    if (step > left) return [between(line[end - 1], line[end], left / step), ...line.slice(end)];
    left -= step;
  }
  return [];
}
