// `size`, written plainly: the squares as a grid of their own, whose tolls depend on the step.
import { allPoints, indexOf, isSolid, tollAt } from './oracle.js';

/** The cells under the square at a point. */
export function under({ width, height, wrap = '' }, { x, y }, size) {
  return Array.from({ length: size * size }, (_, rank) => ({
    x: (x + (rank % size)) % (wrap.includes('x') ? width : Infinity),
    y: (y + Math.floor(rank / size)) % (wrap.includes('y') ? height : Infinity),
  }));
}

/** A spec for the oracle, with `paidFor(from, to)`: the cells that a step opens, or with no `from` an entry. */
export function squaresOf(spec, size) {
  const fits = (point) =>
    size <= Math.min(spec.width, spec.height) &&
    !under(spec, point, size).some((cell) => isSolid(spec, cell));
  const greatest = (layer) =>
    allPoints(spec).map((point) =>
      fits(point)
        ? Math.max(...under(spec, point, size).map((cell) => layer[indexOf(spec, cell)]))
        : Infinity,
    );
  const paidFor = (from, to) => {
    const before = new Set(from ? under(spec, from, size).map((cell) => indexOf(spec, cell)) : []);
    return under(spec, to, size)
      .filter((cell) => !before.has(indexOf(spec, cell)) && tollAt(spec, cell) > 0)
      .map((cell) => ({ cell, toll: tollAt(spec, cell) }));
  };
  return { ...spec, toll: greatest(spec.toll), friction: greatest(spec.friction), size, paidFor };
}
