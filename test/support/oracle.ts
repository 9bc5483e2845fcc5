// The model of docs/model.md, written the slowest and plainest way. It shares no code with src/.
// A `spec` is what `new Grid` takes, with both layers as arrays.

export const near = (a, b) => a === b || Math.abs(a - b) <= 1e-9 * Math.min(Math.abs(a), Math.abs(b));
export const indexOf = (spec, { x, y }) => y * spec.width + x;
export const pointOf = (spec, index) => ({ x: index % spec.width, y: Math.floor(index / spec.width) });
export const allPoints = (spec) =>
  Array.from({ length: spec.width * spec.height }, (_, i) => pointOf(spec, i));
export const tollAt = (spec, point) => spec.toll[indexOf(spec, point)];

export function isSolid(spec, { x, y }) {
  if (x < 0 || y < 0 || x >= spec.width || y >= spec.height) return true;
  return spec.toll[y * spec.width + x] === Infinity || spec.friction[y * spec.width + x] === Infinity;
}

function side(spec, axis, row) {
  const size = typeof spec.cellSize === 'object' ? spec.cellSize[axis] : (spec.cellSize ?? 1);
  return typeof size === 'number' ? size : size[row];
}

/** The toll, travel and length of the step from `a` to `b`, or null if there is no such step. */
export function step(spec, a, b) {
  const dx = Math.abs(a.x - b.x);
  const dy = Math.abs(a.y - b.y);
  if (Math.max(dx, dy) !== 1 || isSolid(spec, a) || isSolid(spec, b)) return null;
  if (dx + dy === 2) {
    if (spec.moves !== 8) return null;
    const beside = [
      { x: a.x, y: b.y },
      { x: b.x, y: a.y },
    ].map((p) => (isSolid(spec, p) ? Infinity : tollAt(spec, p)));
    const corners = spec.corners ?? 'avoid';
    if (corners === 'avoid' && beside.some((toll) => toll > 0)) return null;
    if (corners === 'cut' && beside.every((toll) => toll > tollAt(spec, a) && toll > tollAt(spec, b)))
      return null;
  }
  const mean = (axis) => (side(spec, axis, a.y) + side(spec, axis, b.y)) / 2;
  const length = Math.sqrt((dx * mean('x')) ** 2 + (dy * mean('y')) ** 2);
  const travel = (length * (spec.friction[indexOf(spec, a)] + spec.friction[indexOf(spec, b)])) / 2;
  return { toll: tollAt(spec, b), travel, length };
}

/** Every step out of `point`, as `{ to, toll, travel, length }`. */
export function stepsFrom(spec, point) {
  const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ x: point.x + dx, y: point.y + dy })));
  return around.flatMap((to) => {
    const found = step(spec, point, to);
    return found ? [{ to, ...found }] : [];
  });
}

/** The points of a place, solid ones too. */
export function pointsOf(spec, place) {
  if (place !== 'outside') return [place].flat();
  return allPoints(spec).filter(
    ({ x, y }) => x === 0 || y === 0 || x === spec.width - 1 || y === spec.height - 1,
  );
}

/** For each cell, `{ cost, length }`: the least cost, and the least length at that cost. By Bellman-Ford. */
export function bestWays(spec, from) {
  const best = allPoints(spec).map(() => ({ cost: Infinity, length: Infinity }));
  const pending = [];
  const known = [];
  const offer = (point, cost, length) => {
    const old = best[indexOf(spec, point)];
    if (near(cost, old.cost) ? length >= old.length - 1e-9 : cost > old.cost) return;
    best[indexOf(spec, point)] = { cost, length };
    pending.push(point);
  };
  for (const point of pointsOf(spec, from)) {
    if (!isSolid(spec, point)) offer(point, from === 'outside' ? tollAt(spec, point) : (point.cost ?? 0), 0);
  }
  for (const point of pending) {
    const { cost, length } = best[indexOf(spec, point)];
    known[indexOf(spec, point)] ??= stepsFrom(spec, point);
    for (const next of known[indexOf(spec, point)])
      offer(next.to, cost + next.toll + next.travel, length + next.length);
  }
  return best;
}

/** The best of `ways` over some points. */
export function bestAmong(spec, ways, points) {
  const found = points.map((point) => ways[indexOf(spec, point)]);
  const cost = Math.min(...found.map((way) => way.cost));
  return { cost, length: Math.min(...found.filter((way) => near(way.cost, cost)).map((way) => way.length)) };
}
