import { count } from '../../src/formats/lines.js';
import { pointAt } from '../model/terrain.js';
import type { Overlay, Report } from '../work/answer.js';
import { amount, listOf, position } from '../work/words.js';
import type { Entry, Replay } from './replay.js';
import { TILE, tileAround, tileStep } from './tile-step.js';
import { MAX_EVENTS, QUEUED, STALE } from './trace.js';

type Words = [headline: string, sentence: string];

const OPENINGS = {
  heap: 'Each start goes into the heap, which always keeps its cheapest cell on top.',
  deque: 'Every step costs 0 or 1, so a queue with two ends stays sorted with no comparisons.',
  bitboard: 'The map is cut into tiles of 8 × 8 cells, so that one 64-bit word holds a bit for each cell.',
};

/** A sentence names up to this many new entries of the heap. */
const MOST_NAMED = 4;

/** The replay's present step, in one sentence and on the map. */
export function narrate(replay: Replay): Report {
  const { trace, taken } = replay;
  const cell = taken?.cell ?? trace.cells[0];
  const tiles = trace.engine === 'bitboard';
  const focus = tiles ? { ...tileAround(trace, cell), side: TILE } : { ...pointAt(trace, cell), side: 1 };
  const overlay = { ...overlayOf(replay), focus };
  if (taken === undefined) return { headline: 'Ready to start', sentence: OPENINGS[trace.engine], overlay };
  const [headline, sentence] = tiles ? tileWords(replay, taken) : queueWords(replay, taken);
  return { headline, sentence, overlay };
}

/** What follows the last step: the route over all that was searched. */
export function conclude(replay: Replay): Report {
  const { outcome, ending } = replay.trace;
  const overlay = { ...overlayOf(replay), ...outcome.overlay };
  if (ending !== 'cut') return { headline: outcome.headline, sentence: outcome.sentence, overlay };
  const sentence = `A recording holds ${MAX_EVENTS.toLocaleString('en')} changes to cells. ${outcome.sentence}`;
  return { headline: 'The recording stops here', sentence, overlay };
}

function overlayOf({ trace, settled, waiting, most, whole }: Replay): Overlay {
  return { heat: { costs: settled, least: 0, most, whole }, waiting, tiles: trace.engine === 'bitboard' };
}

function arrives({ trace, step }: Replay): boolean {
  return trace.ending === 'arrived' && step === trace.ends.length - 1;
}

function queueWords(replay: Replay, taken: Entry): Words {
  const { trace } = replay;
  const where = position(pointAt(trace, taken.cell));
  const take = `Take ${where} from ${originOf(replay, taken)} at cost ${amount(taken.cost)}`;
  if (replay.entries(STALE).length > 0) {
    return [`Skip ${where}`, `${take}, and drop it: a cheaper way has settled that cell already.`];
  }
  if (arrives(replay)) return ['Arrived', `${take}: it is the goal, and nothing cheaper is left to try.`];
  const queued = replay.entries(QUEUED);
  if (queued.length === 0) return [`Settle ${where}`, `${take}; no neighbour is any cheaper through it.`];
  const links = trace.links.get(taken.cell);
  const walked = queued.filter(({ cell }) => !links?.has(cell));
  const linked = queued.filter(({ cell }) => links?.has(cell));
  const deeds = [
    walked.length > 0 && (trace.engine === 'heap' ? heapDeed(replay, walked) : dequeDeed(taken, walked)),
    linked.length > 0 && linkDeed(replay, taken, linked),
  ];
  return [`Settle ${where}`, `${take}; ${deeds.filter(Boolean).join('; ')}.`];
}

function linkDeed({ trace }: Replay, taken: Entry, linked: readonly Entry[]): string {
  if (linked.length > MOST_NAMED)
    return `links lead to ${linked.length} cells, which go into the ${trace.engine}`;
  const deeds = linked.map(({ cell, cost }) => {
    const fare = amount(trace.links.get(taken.cell)?.get(cell) as number);
    const end = position(pointAt(trace, cell));
    return `a link that costs ${fare} puts ${end} into the ${trace.engine} at cost ${amount(cost)}`;
  });
  return listOf(deeds);
}

/** The deque keeps the starts in a list of their own. */
function originOf(replay: Replay, { cell, cost }: Entry): string {
  if (replay.trace.engine === 'heap') return 'the top';
  const isStart = replay.entries(QUEUED, 0).some((start) => start.cell === cell && start.cost === cost);
  return isStart ? 'the list of starts' : 'the front';
}

const go = (cells: number, noun: string): string => `${count(cells, noun)} ${cells === 1 ? 'goes' : 'go'}`;

function heapDeed({ trace }: Replay, queued: readonly Entry[]): string {
  const deed = `${go(queued.length, 'neighbour')} into the heap`;
  if (queued.length > MOST_NAMED) return `${deed}, each at the best cost known so far`;
  const names = queued.map(({ cell, cost }) => `${position(pointAt(trace, cell))} at cost ${amount(cost)}`);
  return `${deed}: ${listOf(names)}`;
}

function dequeDeed({ cost }: Entry, queued: readonly Entry[]): string {
  const free = queued.filter((entry) => entry.cost === cost).length;
  const dear = queued.length - free;
  const deeds = [
    free > 0 && `${go(free, 'free neighbour')} to the front`,
    dear > 0 && `${go(dear, 'neighbour')} to the back, costing 1 more`,
  ];
  return deeds.filter(Boolean).join(', and ');
}

function tileWords(replay: Replay, { cost }: Entry): Words {
  const { corner, flooded, doors, spilled, doorsBeyond } = tileStep(replay);
  const flood = `Shifts of one word flood ${count(flooded.length, 'cell')} at cost ${amount(cost)}`;
  if (arrives(replay)) return ['Arrived', `${flood}, and the goal is among them.`];
  const touch =
    doors.length > 0
      ? `leave ${count(doors.length, 'door')} of this tile waiting for cost ${amount(cost + 1)}`
      : 'touch no new door in this tile';
  const beyond = [
    spilled > 0 && count(spilled, 'free cell'),
    doorsBeyond > 0 && count(doorsBeyond, 'door'),
  ].filter((part) => part !== false);
  const spill = beyond.length > 0 ? ` In the tiles next to it, they reach ${listOf(beyond)}.` : '';
  return [`Flood the tile at ${position(corner)}`, `${flood}, and ${touch}.${spill}`];
}
