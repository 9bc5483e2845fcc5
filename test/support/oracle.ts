// The model of docs/model.md, written the slowest and plainest way. It shares no code with src/.
// A `spec` is what `new Grid` takes, with both layers as arrays.

export const near = (a, b) => a === b || Math.abs(a - b) <= 1e-9 * Math.min(Math.abs(a), Math.abs(b));
const ZERO = Object.freeze({ x: 0, y: 0 });
const originOf = (spec) => spec.origin ?? ZERO;
export const indexOf = (spec, { x, y, z = 0 }) =>
  (z * spec.height + y - originOf(spec).y) * spec.width + x - originOf(spec).x;
export const pointOf = (spec, index) => ({
  x: originOf(spec).x + (index % spec.width),
  y: originOf(spec).y + (Math.floor(index / spec.width) % spec.height),
  ...(spec.depth && { z: Math.floor(index / spec.width / spec.height) }),
});
export const allPoints = (spec) =>
  Array.from({ length: spec.width * spec.height * (spec.depth ?? 1) }, (_, i) => pointOf(spec, i));
export const tollAt = (spec, point) => spec.toll[indexOf(spec, point)];

/** The tolls that a step pays, each with its cell. With no `from`, it comes in from outside. */
export const paidFor = (spec, from, to) =>
  spec.paidFor?.(from, to) ?? (tollAt(spec, to) > 0 ? [{ cell: to, toll: tollAt(spec, to) }] : []);
export const tollOf = (spec, from, to) =>
  spec.paidFor ? paidFor(spec, from, to).reduce((sum, { toll }) => sum + toll, 0) : tollAt(spec, to);

export function isSolid(spec, point) {
  const x = point.x - originOf(spec).x;
  const y = point.y - originOf(spec).y;
  if (x < 0 || y < 0 || x >= spec.width || y >= spec.height || point.z < 0 || point.z >= spec.depth)
    return true;
  return tollAt(spec, point) === Infinity || spec.friction[indexOf(spec, point)] === Infinity;
}

function side(spec, axis, row) {
  const size = typeof spec.cellSize === 'object' ? spec.cellSize[axis] : (spec.cellSize ?? 1);
  return typeof size === 'number' ? size : size[row - originOf(spec).y];
}

const wraps = (spec, axis) => spec.wrap?.includes(axis) ?? false;
export const same = (a, b) => a.x === b.x && a.y === b.y && a.z === b.z;

function wrapped(spec, value, side, axis) {
  if (!wraps(spec, axis)) return value;
  const first = originOf(spec)[axis];
  return first + ((value - first + 2 * side) % side);
}

function moved(spec, from, dx, dy) {
  const x = wrapped(spec, from.x + dx, spec.width, 'x');
  const y = wrapped(spec, from.y + dy, spec.height, 'y');
  return from.z === undefined ? { x, y } : { x, y, z: from.z };
}

/** Where a cell's centre is, in cells. */
export function centreOf({ moves, stagger = 'odd-r' }, { x, y }) {
  if (moves !== 6) return { x, y };
  const shift = (line) => ((Math.abs(line) % 2 === 1) === stagger.startsWith('odd') ? 0.5 : 0);
  return stagger.endsWith('r')
    ? { x: x + shift(y), y: (y * Math.sqrt(3)) / 2 }
    : { x: (x * Math.sqrt(3)) / 2, y: y + shift(x) };
}

const NEAR = [-2, -1, 0, 1, 2].flatMap((dy) => [-2, -1, 0, 1, 2].map((dx) => [dx, dy]));
const ofSquaredLengths = (...squares) => NEAR.filter(([dx, dy]) => squares.includes(dx * dx + dy * dy));
const MOVES = { 4: ofSquaredLengths(1), 8: ofSquaredLengths(1, 2), 16: ofSquaredLengths(1, 2, 5) };

function movesFrom(spec, a) {
  if (spec.moves !== 6) return MOVES[spec.moves ?? 4];
  const here = centreOf(spec, a);
  return NEAR.filter(([dx, dy]) => {
    const there = centreOf(spec, { x: a.x + dx, y: a.y + dy });
    return Math.abs(Math.hypot(there.x - here.x, there.y - here.y) - 1) < 1e-6;
  });
}

const linksOf = (spec) =>
  (spec.links ?? []).flatMap(({ from, to, cost, oneWay }) => [
    { from, to, cost },
    ...(oneWay ? [] : [{ from: to, to: from, cost }]),
  ]);
const knownLinks = new WeakMap();

/** The links in each direction that leave a cell. A later one replaces an earlier. */
function linksFrom(spec, a) {
  if (!spec.links?.length) return [];
  if (!knownLinks.has(spec.links)) {
    const byCell = new Map();
    for (const link of linksOf(spec)) {
      const others = (byCell.get(indexOf(spec, link.from)) ?? []).filter(({ to }) => !same(to, link.to));
      byCell.set(indexOf(spec, link.from), [...others, link]);
    }
    knownLinks.set(spec.links, byCell);
  }
  return knownLinks.get(spec.links).get(indexOf(spec, a)) ?? [];
}

export const linkBetween = (spec, a, b) =>
  !spec.links?.length || isSolid(spec, a) ? undefined : linksFrom(spec, a).find(({ to }) => same(to, b));

const SLOPES = {
  tobler: (s) => 0.6 * Math.exp(3.5 * Math.abs(s + 0.05)),
  langmuir: (s) => (s >= 0 ? 0.72 + 6 * s : s >= -0.2125 ? 0.72 + 1.9998 * s : 0.72 - 1.9998 * s),
};

const linesThrough = (points) => (s) => {
  const sorted = [...points].sort((a, b) => a[0] - b[0]);
  const after = sorted.findIndex(([grade], rank) => rank > 0 && sorted[rank - 1][0] <= s && s <= grade);
  if (after < 0) return Infinity;
  const [[s0, f0], [s1, f1]] = sorted.slice(after - 1);
  return (f0 * (s1 - s) + f1 * (s - s0)) / (s1 - s0);
};

/** Whether the corner rule allows the diagonal from `a`. */
export function clearsCorner(spec, a, dx, dy) {
  const b = moved(spec, a, dx, dy);
  const beside = [moved(spec, a, dx, 0), moved(spec, a, 0, dy)].map((side) =>
    isSolid(spec, side) || linkBetween(spec, a, side) || linkBetween(spec, side, b)
      ? Infinity
      : tollAt(spec, side),
  );
  const corners = spec.corners ?? 'avoid';
  if (corners === 'avoid') return beside.every((toll) => toll === 0);
  return corners === 'squeeze' || beside.some((toll) => toll <= tollAt(spec, a) || toll <= tollAt(spec, b));
}

function travelOf(spec, a, b, [dx, dy], length) {
  const under = [a, b];
  if (spec.moves === 16 && dx * dx + dy * dy === 5) {
    const crossed = [Math.floor, Math.ceil].map((round) => moved(spec, a, round(dx / 2), round(dy / 2)));
    const isEnd = (cell) => spec.links?.some(({ from, to }) => same(from, cell) || same(to, cell));
    if (crossed.some((cell) => isSolid(spec, cell) || tollAt(spec, cell) > 0 || isEnd(cell))) return Infinity;
    under.push(...crossed);
  } else if (spec.moves !== 6 && dx * dy !== 0 && !clearsCorner(spec, a, dx, dy)) {
    return Infinity;
  }
  const frictions = (spec.charge === 'entered' ? [b] : under).map(
    (cell) => spec.friction[indexOf(spec, cell)],
  );
  const level = (length * frictions.reduce((sum, friction) => sum + friction)) / frictions.length;
  if (!spec.elevation) return level;
  const rule = Array.isArray(spec.slope)
    ? linesThrough(spec.slope)
    : (SLOPES[spec.slope ?? 'tobler'] ?? spec.slope);
  const isLevel = spec.kind && [a, b].every((cell) => spec.kind[indexOf(spec, cell)] === spec.levelKind);
  const [start, end, ...crossed] = under.map((cell) => (isLevel ? 0 : spec.elevation[indexOf(spec, cell)]));
  const heights = crossed.length > 0 ? [start, (crossed[0] + crossed[1]) / 2, end] : [start, end];
  const run = length / (heights.length - 1);
  if (heights.slice(1).some((height, rank) => Math.abs(height - heights[rank]) / run > spec.maxGrade))
    return Infinity;
  const factor = rule((end - start) / length);
  return factor === Infinity ? Infinity : level * factor;
}

function lengthOf(spec, a, b, [dx, dy]) {
  const mean = (axis) => (side(spec, axis, a.y) + side(spec, axis, b.y)) / 2;
  if (spec.moves === 6) return mean('x');
  if (spec.diagonal && dx * dy !== 0) return spec.diagonal * mean('x');
  return Math.hypot(dx * mean('x'), dy * mean('y'));
}

/** Steps are made here alone, since copying one with `...` is many times slower. */
const stepOf = (to, toll, travel, length, move = undefined) => ({ to, toll, travel, length, move });

/** Every step out of `a`, as `{ to, toll, travel, length }`. */
export function stepsFrom(spec, a) {
  if (isSolid(spec, a)) return [];
  const steps = [];
  for (const move of movesFrom(spec, a)) {
    const to = moved(spec, a, move[0], move[1]);
    if (isSolid(spec, to) || same(a, to)) continue;
    const length = lengthOf(spec, a, to, move);
    const travel = linkBetween(spec, a, to)?.cost ?? travelOf(spec, a, to, move, length);
    steps.push(stepOf(to, tollOf(spec, a, to), travel, length, move));
  }
  for (const z of spec.depth ? [a.z + 1, a.z - 1] : []) {
    const to = { x: a.x, y: a.y, z };
    if (isSolid(spec, to)) continue;
    const climb = spec.climb?.[indexOf(spec, z > a.z ? a : to)] ?? Infinity;
    steps.push(stepOf(to, tollOf(spec, a, to), linkBetween(spec, a, to)?.cost ?? climb, spec.cellSize ?? 1));
  }
  for (const { to, cost } of linksFrom(spec, a)) {
    if (!isSolid(spec, to) && !steps.some((other) => same(other.to, to)))
      steps.push(stepOf(to, tollOf(spec, a, to), cost, 0));
  }
  return steps.filter(({ travel }) => travel < Infinity);
}

/** The same for `connect`: only the steps that can be taken back, each at the mean of the two. */
export function twoWayStepsFrom(spec, a) {
  return stepsFrom(spec, a).flatMap((there) => {
    const isReverse = ({ to, move }) =>
      same(to, a) && (!move || (move[0] === -there.move[0] && move[1] === -there.move[1]));
    const back = stepsFrom(spec, there.to).find(isReverse);
    return back
      ? [stepOf(there.to, there.toll, (there.travel + back.travel) / 2, there.length, there.move)]
      : [];
  });
}

/** The best step from `a` to `b`, or null if there is none. */
export function step(spec, a, b, list = stepsFrom) {
  const found = list(spec, a).filter(({ to }) => same(to, b));
  return (
    found.sort((first, second) => first.travel - second.travel || first.length - second.length)[0] ?? null
  );
}

/** The points of a place, solid ones too. */
export function pointsOf(spec, place) {
  if (place !== 'outside') return [place].flat();
  const isEdge = (value, side, axis) =>
    !wraps(spec, axis) && [0, side - (spec.size ?? 1)].includes(value - originOf(spec)[axis]);
  return allPoints(spec).filter(({ x, y }) => isEdge(x, spec.width, 'x') || isEdge(y, spec.height, 'y'));
}

/** Whether a place is cells that are all solid. From there `closest` steps out, which has tests of its own. */
export const isBuried = (spec, place) =>
  place !== 'outside' && [place].flat().every((point) => isSolid(spec, point));

/** Every step into each cell, with `to` as the cell that it leaves. */
export function stepsInto(spec) {
  const into = allPoints(spec).map(() => []);
  for (const a of allPoints(spec))
    for (const { to, toll, travel, length, move } of stepsFrom(spec, a))
      into[indexOf(spec, to)].push(stepOf(a, toll, travel, length, move));
  return into;
}

/** For each cell, `{ cost, length }`: the least cost, and the least length at that cost. By Bellman-Ford. */
export function bestWays(spec, from, towards = false) {
  const best = allPoints(spec).map(() => ({ cost: Infinity, length: Infinity }));
  const pending = [];
  const known = towards ? stepsInto(spec) : best.map(() => null);
  const offer = (point, cost, length) => {
    const old = best[indexOf(spec, point)];
    if (near(cost, old.cost) ? length >= old.length - 1e-9 : cost > old.cost) return;
    best[indexOf(spec, point)] = { cost, length };
    pending.push(point);
  };
  for (const point of pointsOf(spec, from)) {
    if (!isSolid(spec, point))
      offer(point, from === 'outside' && !towards ? tollOf(spec, null, point) : (point.cost ?? 0), 0);
  }
  for (const point of pending) {
    const index = indexOf(spec, point);
    const { cost, length } = best[index];
    known[index] ??= stepsFrom(spec, point);
    for (const next of known[index]) offer(next.to, cost + next.toll + next.travel, length + next.length);
  }
  return best;
}

/** The best of `ways` over some points. */
export function bestAmong(spec, ways, points) {
  const found = points.map((point) => ways[indexOf(spec, point)]);
  const cost = Math.min(...found.map((way) => way.cost));
  return { cost, length: Math.min(...found.filter((way) => near(way.cost, cost)).map((way) => way.length)) };
}
