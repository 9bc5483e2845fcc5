import type { Wording } from '../../src/base/checks.js';
import { encodeLink } from '../link/format.js';
import { exportPng, exportText } from '../maps/export.js';
import { generate } from '../maps/generate.js';
import { importMap } from '../maps/import.js';
import { solve } from './solve.js';
import { bestWalk } from './trade-offs.js';
import { wordingOf } from './words.js';

/** Whatever may take longer than a frame. A job's second argument sends a result to be going on with. */
const JOBS = { solve, bestWalk, encodeLink, importMap, generate, exportText, exportPng };

export type Jobs = typeof JOBS;
export type Reply = { kind: 'interim' | 'done'; value: unknown } | { kind: 'failed'; wording: Wording };

const reply = (message: Reply): void => postMessage(message);

addEventListener('message', async ({ data }: MessageEvent<{ name: keyof Jobs; input: never }>) => {
  try {
    const value = await JOBS[data.name](data.input, (early) => reply({ kind: 'interim', value: early }));
    reply({ kind: 'done', value });
  } catch (error) {
    reply({ kind: 'failed', wording: wordingOf(error) });
  }
});
