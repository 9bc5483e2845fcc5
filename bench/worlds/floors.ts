import { Grid, type Point } from 'breachway';
import { seeded, tollsOf } from '../../playground/maps/families.js';
import { PlainHeap } from '../games/plain-heap.js';

export const [SIDE, DEPTH] = [128, 32];
const FLOOR = SIDE * SIDE;

/** Floors with 4 moves and a friction of 1. */
export interface World {
  toll: Float32Array;
  climb: Float32Array;
}

/** Each floor has its own caves, in rock of this toll. */
function caves(rock: number): Float32Array {
  const toll = new Float32Array(FLOOR * DEPTH);
  for (let z = 0; z < DEPTH; z++)
    toll.set(
      tollsOf('cave', SIDE, z + 1).map((wall) => (wall ? rock : 0)),
      z * FLOOR,
    );
  return toll;
}

function scattered(rock: number, share: number): Float32Array {
  const random = seeded(3);
  return Float32Array.from({ length: FLOOR * DEPTH }, () => (random() < share ? rock : 0));
}

function withStairs(toll: Float32Array): World {
  const random = seeded(4);
  const climb = new Float32Array(toll.length).fill(Infinity);
  for (let stair = 0; stair < 600; stair++) {
    const cell = Math.floor(random() * (toll.length - FLOOR));
    [climb[cell], toll[cell], toll[cell + FLOOR]] = [1, 0, 0];
  }
  return { toll, climb };
}

const anywhere = (toll: Float32Array): World => ({ toll, climb: new Float32Array(toll.length).fill(1) });

export const WORLDS: Record<string, () => World> = {
  'digging anywhere, caves': () => anywhere(caves(5)),
  'digging anywhere, scattered rock': () => anywhere(scattered(5, 0.3)),
  'digging anywhere, open': () => anywhere(scattered(0, 0)),
  '600 stairs, caves': () => withStairs(caves(5)),
  '600 stairs, scattered walls': () => withStairs(scattered(Infinity, 0.2)),
};

export function gridOf(world: World): Grid {
  return new Grid({ width: SIDE, height: SIDE, depth: DEPTH, friction: 1, ...world });
}

export const indexOf = ({ x, y, z = 0 }: Point): number => z * FLOOR + y * SIDE + x;
export const pointOf = (index: number): Point => ({
  x: index % SIDE,
  y: (index >> 7) % SIDE,
  z: index >> 14,
});

/** A* as a game would write it, with the Manhattan distance, and ties broken towards the goal. */
export function plainAStar({
  toll,
  climb,
}: World): (from: Point, to: Point) => { cost: number; path: Point[] } {
  const costs = new Float64Array(toll.length);
  const parents = new Int32Array(toll.length);
  const stamps = new Uint32Array(toll.length);
  const heap = new PlainHeap(6 * toll.length);
  let stamp = 0;
  let [goalX, goalY, goalZ] = [0, 0, 0];
  const offer = (cell: number, next: number, travel: number): void => {
    const cost = costs[cell] + travel + toll[next];
    if (cost === Infinity || (stamps[next] >= stamp && costs[next] <= cost)) return;
    stamps[next] = stamp;
    costs[next] = cost;
    parents[next] = cell;
    const left =
      Math.abs((next & 127) - goalX) + Math.abs(((next >> 7) & 127) - goalY) + Math.abs((next >> 14) - goalZ);
    heap.push(cost + 1.0001 * left, next);
  };
  return (from, to) => {
    [goalX, goalY, goalZ] = [to.x, to.y, to.z ?? 0];
    const [start, goal] = [indexOf(from), indexOf(to)];
    stamp += 2;
    [costs[start], parents[start], stamps[start], heap.size] = [0, -1, stamp, 0];
    for (let cell = start; cell !== goal; cell = heap.pop()) {
      if (stamps[cell] > stamp) continue;
      stamps[cell] = stamp + 1;
      if ((cell & 127) < 127) offer(cell, cell + 1, 1);
      if ((cell & 127) > 0) offer(cell, cell - 1, 1);
      if (cell % FLOOR < FLOOR - SIDE) offer(cell, cell + SIDE, 1);
      if (cell % FLOOR >= SIDE) offer(cell, cell - SIDE, 1);
      if (cell + FLOOR < toll.length) offer(cell, cell + FLOOR, climb[cell]);
      if (cell >= FLOOR) offer(cell, cell - FLOOR, climb[cell - FLOOR]);
    }
    const path: Point[] = [];
    for (let cell = goal; cell >= 0; cell = parents[cell]) path.push(pointOf(cell));
    return { cost: costs[goal], path: path.reverse() };
  };
}
