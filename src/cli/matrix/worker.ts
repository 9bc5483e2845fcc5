// What each further thread of `matrix` runs.
import { parentPort, workerData } from 'node:worker_threads';
import { openBoard, type SharedBoard } from '../../grid/share.js';
import { type Job, takeRows } from './job.js';

const { board, job } = workerData as { board: SharedBoard; job: Job };
for (const row of takeRows(openBoard(board), job, () => {})) parentPort?.postMessage(row);
