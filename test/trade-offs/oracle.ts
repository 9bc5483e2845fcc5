import { allPoints, indexOf, isSolid, near, pointsOf, stepsFrom, tollAt } from '../support/oracle.js';

const atMost = (a, b) => a <= b || near(a, b);
const matches = (a, b) =>
  atMost(a.toll, b.toll) && (near(a.travel, b.travel) ? atMost(a.length, b.length) : a.travel < b.travel);
const withWay = (front, way) =>
  front.some((old) => matches(old, way)) ? front : [...front.filter((old) => !matches(way, old)), way];

/** The unbeaten `{ toll, travel, length }`, least toll first: Bellman-Ford with a whole list at each cell. */
export function unbeatenWays(spec, from, to) {
  const fronts = allPoints(spec).map(() => []);
  const pending = [];
  const offer = (point, way) => {
    const index = indexOf(spec, point);
    fronts[index] = withWay(fronts[index], way);
    if (fronts[index].includes(way)) pending.push({ point, way });
  };
  for (const point of pointsOf(spec, from)) {
    const toll = from === 'outside' ? tollAt(spec, point) : 0;
    if (!isSolid(spec, point)) offer(point, { toll, travel: 0, length: 0 });
  }
  for (const { point, way } of pending) {
    if (!fronts[indexOf(spec, point)].includes(way)) continue;
    for (const { to: next, toll, travel, length } of stepsFrom(spec, point)) {
      offer(next, { toll: way.toll + toll, travel: way.travel + travel, length: way.length + length });
    }
  }
  return pointsOf(spec, to)
    .flatMap((point) => fronts[indexOf(spec, point)])
    .reduce(withWay, [])
    .sort((a, b) => a.toll - b.toll);
}
