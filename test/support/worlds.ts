// Grids with every option of the steps, mixed at random.
import fc from 'fast-check';
import { seeded } from '../../playground/maps/families.js';
import { landscapeOf } from './landscapes.js';

/** A drop of more than a half cannot be climbed back. */
const ledge = (slope) => (slope > 0.5 ? Infinity : slope > 0 ? 1 + slope : slope < -1 ? 0 : 1);

/** A landscape with options added. With `sides`, it is cut down to one of those each way. */
export function worldOf(seed, { sides, ...choices } = {}) {
  const random = seeded(seed ^ 0x5bd1e995);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const spec = landscapeOf(seed, { moves: [4, 6, 8, 16], ...choices });
  if (sides) crop(spec, Math.min(spec.width, pick(sides)), Math.min(spec.height, pick(sides)));
  const { width, height, moves } = spec;
  if (moves === 6)
    Object.assign(spec, { cellSize: pick([1, 30]), stagger: pick(['odd-r', 'even-r', 'odd-q', 'even-q']) });
  if (moves === 8 && typeof spec.cellSize === 'number')
    spec.diagonal = pick([undefined, undefined, 1, 1.5, 2]);
  if (moves !== 16) spec.charge = pick([undefined, 'mean', 'entered']);
  const odd = spec.stagger?.endsWith('r') ? height % 2 && 'y' : spec.stagger && width % 2 && 'x';
  spec.wrap = pick([undefined, undefined, undefined, 'x', 'y', 'xy'].filter((wrap) => !wrap?.includes(odd)));
  if (random() < 0.4 && choices.level !== true) {
    const size = typeof spec.cellSize === 'number' ? spec.cellSize : 1;
    const [rough, bend] = [pick([0, 0.1, 1]), 2 + 9 * random()];
    const heightAt = (index) =>
      Math.sin((index % width) / bend) + Math.cos(index / width / 5) + rough * random() - 1;
    spec.elevation = spec.toll.map((_, index) => size * heightAt(index));
    spec.slope = pick([undefined, 'tobler', 'langmuir', 'langmuir', ledge]);
    addGrades(spec, seeded(seed ^ 0x2545f491));
  }
  const point = () => ({ x: Math.floor(random() * width), y: Math.floor(random() * height) });
  const near = ({ x, y }) => ({
    x: (x + pick([0, 1, 1, 2])) % width,
    y: (y + pick([0, 0, 1, height - 1])) % height,
  });
  spec.links = Array.from({ length: pick([0, 0, 2, 6, Math.ceil((width * height) / 9)]) }, point)
    .map((from) => ({
      from,
      to: pick([point, near, near])(from),
      cost: pick([0, 1, 0.25, 40, Infinity, Infinity]),
      oneWay: random() < 0.4,
    }))
    .filter(({ from, to }) => from.x !== to.x || from.y !== to.y);
  return spec;
}

/** Half the time: a slope table, a steepest grade or a kind that is level. */
function addGrades(spec, random) {
  if (random() < 0.5) return;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const [count, span] = [pick([2, 5, 40, 512]), pick([0.7, 3, 30])];
  // Grades gather about 0, many to a bucket of the kernel's index.
  const gradeOf = (rank) => span * ((2 * rank) / (count - 1) - 1) ** 5;
  if (random() < 0.7)
    spec.slope = Array.from({ length: count }, (_, rank) => [-gradeOf(rank), 0.5 + 3 * random()]);
  spec.maxGrade = pick([undefined, 0.15, 0.6]);
  if (random() < 0.5)
    Object.assign(spec, { kind: spec.toll.map(() => pick([0, 7, 40000, 40000])), levelKind: 40000 });
}

/** A random edit of a world: it makes it on a grid, and returns the spec as it then is. */
export function edit(grid, spec, random, { links = true } = {}) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const point = () => ({ x: Math.floor(random() * spec.width), y: Math.floor(random() * spec.height) });
  if (links && random() < 0.2) {
    const from = point();
    const near = { x: (from.x + 1) % spec.width, y: from.y };
    const link = pick([{ from, to: point() }, { from, to: near }, spec.links.at(-1)]);
    const same = (a, b) => a.x === b.x && a.y === b.y;
    if (!link || same(link.from, link.to)) return spec;
    if (random() < 0.4) {
      grid.unlink(link.from, link.to);
      const ends = [link.from, link.to];
      const joins = ({ from, to }) =>
        ends.some((end) => same(end, from)) && ends.some((end) => same(end, to));
      return { ...spec, links: spec.links.filter((other) => !joins(other)) };
    }
    const options = { cost: pick([0, 0.5, 30, Infinity]), oneWay: random() < 0.3 };
    grid.link(link.from, link.to, options);
    return { ...spec, links: [...spec.links, { from: link.from, to: link.to, ...options }] };
  }
  const usual = Math.floor(random() * spec.toll.length);
  const layers = pick([
    { toll: Infinity },
    { toll: 0 },
    { toll: pick([1, 2.5, 100]) },
    { toll: 0, friction: pick([0, 0.1, 0.5, 7]) },
    { toll: spec.toll[usual], friction: spec.friction[usual] },
    spec.kind && usual % 2
      ? { kind: spec.kind[usual] }
      : spec.elevation
        ? { elevation: spec.elevation[usual] }
        : { toll: 0 },
  ]);
  // One cell, or a road or a wall.
  const start = point();
  const [dx, dy] = pick([
    [1, 0],
    [0, 1],
    [1, 1],
  ]);
  const edited = {
    ...spec,
    ...Object.fromEntries(Object.keys(layers).map((name) => [name, [...spec[name]]])),
  };
  for (let rank = pick([0, 0, 3, 40]); rank >= 0; rank--) {
    const [x, y] = [(start.x + dx * rank) % spec.width, (start.y + dy * rank) % spec.height];
    grid.set({ x, y }, layers);
    for (const [name, value] of Object.entries(layers)) edited[name][y * spec.width + x] = value;
  }
  return edited;
}

function crop(spec, width, height) {
  const cut = (layer) =>
    Array.from({ length: width * height }, (_, i) => layer[Math.floor(i / width) * spec.width + (i % width)]);
  const rows = (sizes) => (Array.isArray(sizes) ? sizes.slice(0, height) : sizes);
  if (typeof spec.cellSize === 'object')
    spec.cellSize = { x: rows(spec.cellSize.x), y: rows(spec.cellSize.y) };
  Object.assign(spec, { toll: cut(spec.toll), friction: cut(spec.friction), width, height });
}

/** A failure shows the seed, from which `worldOf` makes the grid again. */
export const worlds = (choices) =>
  fc
    .noShrink(fc.noBias(fc.nat()))
    .map((seed) =>
      Object.defineProperty(worldOf(seed, choices), fc.toStringMethod, { value: () => `worldOf(${seed})` }),
    );
