// The connected areas of open cells, labelled run by run with a union-find, as in He, Chao and Suzuki (2008),
// "A run-based two-scan labeling algorithm".
import type { Ground } from './ground.js';

/** The areas of open cells that steps join. */
export interface OpenAreas {
  /** The cells of the largest. */
  largest: number;
  /** The cells of the area that holds an open cell. */
  sizeAt(x: number, y: number): number;
}

/** In time by the cells, and memory by their runs. */
export function openAreasOf({ width, height, wrapsX, wrapsY, squeezes, isOpen }: Ground): OpenAreas {
  // The runs of row y are those from firsts[y] to before firsts[y + 1].
  const firsts = [0];
  const lefts: number[] = [];
  const rights: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isOpen(x, y)) continue;
      lefts.push(x);
      while (x < width && isOpen(x, y)) x++;
      rights.push(x);
    }
    firsts.push(lefts.length);
  }
  const parents = Int32Array.from(lefts.keys());
  const sizes = Int32Array.from(lefts, (left, run) => rights[run] - left);
  const rootOf = (start: number): number => {
    let run = start;
    while (parents[run] !== run) {
      parents[run] = parents[parents[run]];
      run = parents[run];
    }
    return run;
  };
  const join = (first: number, second: number): void => {
    const [kept, merged] = [rootOf(first), rootOf(second)];
    if (kept === merged) return;
    parents[merged] = kept;
    sizes[kept] += sizes[merged];
  };
  const joinRows = (above: number, below: number): void => {
    const slack = squeezes ? 1 : 0;
    let [upper, lower] = [firsts[above], firsts[below]];
    while (upper < firsts[above + 1] && lower < firsts[below + 1]) {
      if (lefts[upper] < rights[lower] + slack && lefts[lower] < rights[upper] + slack) join(upper, lower);
      if (rights[upper] < rights[lower]) upper++;
      else lower++;
    }
  };
  const joinAcrossEdge = (eastern: number, western: number): void => {
    if (wrapsX && isOpen(width - 1, eastern) && isOpen(0, western))
      join(firsts[eastern + 1] - 1, firsts[western]);
  };
  for (let y = 0; y < height; y++) {
    joinAcrossEdge(y, y);
    if (y + 1 === height && !wrapsY) break;
    const next = (y + 1) % height;
    joinRows(y, next);
    if (!squeezes) continue;
    joinAcrossEdge(y, next);
    joinAcrossEdge(next, y);
  }
  const sizeAt = (x: number, y: number): number => {
    let [low, high] = [firsts[y], firsts[y + 1] - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (rights[middle] <= x) low = middle + 1;
      else high = middle;
    }
    return sizes[rootOf(low)];
  };
  return { largest: sizes.reduce((most, size) => Math.max(most, size), 0), sizeAt };
}
