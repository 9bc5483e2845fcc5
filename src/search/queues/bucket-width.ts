import { IN_PAGE } from '../../grid/codes.js';
import { cached, type View } from '../../grid/view.js';

const SAMPLES = 128;

const known = /* @__PURE__ */ cached(({ ground }: View) => ({
  width: sampleWidth(ground),
  version: ground.version,
}));

/**
 * A bucket width that suits the board: its least step, but not far below its
 * usual one. It comes from a sample, which is safe because any width gives exact costs.
 */
export function bucketWidth(view: View): number {
  const { ground, shape } = view;
  const entry = known(view);
  if (ground.version - entry.version > shape.size / 16)
    Object.assign(entry, { width: sampleWidth(ground), version: ground.version });
  return entry.width;
}

/** The same from the board as it is, whatever it has been. */
export function sampleWidth(board: View): number {
  const { size, leastWidth, leastHeight, pageLength } = board.shape;
  const steps: number[] = [];
  for (let sample = 0; sample < Math.min(SAMPLES, size); sample++) {
    // Multiples of the golden ratio spread evenly, and fall in step with no pattern of rooms.
    const cell = Math.floor(((sample * 0.618033988749895) % 1) * size);
    if ((cell & IN_PAGE) >= pageLength) continue;
    const step = board.toll(cell) + board.friction(cell) * Math.min(leastWidth, leastHeight);
    if (step > 0 && step < Infinity) steps.push(step);
  }
  if (steps.length === 0) return 1;
  steps.sort((a, b) => a - b);
  return Math.max(steps[0], steps[steps.length >> 1] / 16);
}
