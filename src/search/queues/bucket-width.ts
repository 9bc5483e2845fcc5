import type { Board } from '../../grid/board.js';
import { perBoard } from '../memory/workspace.js';

const SAMPLES = 128;

const known = /* @__PURE__ */ perBoard((board) => {
  const entry = { width: sampleWidth(board), edits: 0 };
  board.watchers.add((_, byCover) => byCover || entry.edits++);
  return entry;
});

/**
 * A bucket width that suits the board: its least step, but not far below its
 * usual one. It comes from a sample, which is safe because any width gives exact costs.
 */
export function bucketWidth(board: Board): number {
  const entry = known(board);
  if (entry.edits > board.shape.size / 16) Object.assign(entry, { width: sampleWidth(board), edits: 0 });
  return entry.width;
}

function sampleWidth(board: Board): number {
  const { size, leastWidth, leastHeight } = board.shape;
  const steps: number[] = [];
  for (let sample = 0; sample < Math.min(SAMPLES, size); sample++) {
    // Multiples of the golden ratio spread evenly, and fall in step with no pattern of rooms.
    const cell = Math.floor(((sample * 0.618033988749895) % 1) * size);
    const step = board.toll(cell) + board.friction(cell) * Math.min(leastWidth, leastHeight);
    if (step > 0 && step < Infinity) steps.push(step);
  }
  if (steps.length === 0) return 1;
  steps.sort((a, b) => a - b);
  return Math.max(steps[0], steps[steps.length >> 1] / 16);
}
