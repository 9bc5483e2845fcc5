import { count } from '../../src/formats/lines.js';
import { pointAt } from '../model/terrain.js';
import type { Overlay, Report } from '../work/answer.js';
import { amount, position } from '../work/words.js';
import type { Entry, Replay } from './replay.js';
import { MAX_EVENTS, QUEUED, SETTLED, STALE } from './trace.js';

type Words = [headline: string, sentence: string];

const OPENINGS = {
  heap: 'The start goes into the heap, which always keeps its cheapest cell on top.',
  deque: 'Every step costs 0 or 1, so a queue with two ends stays sorted with no comparisons.',
  bitboard: 'The map is cut into tiles of 8 × 8 cells, so that one 64-bit word holds a bit for each cell.',
};

/** The replay's present step, in one sentence and on the map. */
export function narrate(replay: Replay): Report {
  const { trace, step } = replay;
  const [taken] = [...replay.entries(SETTLED), ...replay.entries(STALE)];
  const overlay = overlayOf(replay, taken);
  if (step === 0) return { headline: 'Ready to start', sentence: OPENINGS[trace.engine], overlay };
  const [headline, sentence] =
    trace.engine === 'bitboard' ? tileWords(replay, taken, overlay) : queueWords(replay, taken);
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

function overlayOf({ trace, settled, waiting, most }: Replay, taken?: Entry): Overlay {
  const tiles = trace.engine === 'bitboard';
  const side = tiles ? 8 : 1;
  const point = taken && pointAt(trace, taken.cell);
  const focus = point && { x: point.x - (point.x % side), y: point.y - (point.y % side), side };
  return { heat: { costs: settled, least: 0, most }, waiting, tiles, focus };
}

function arrives({ trace, step }: Replay): boolean {
  return trace.ending === 'arrived' && step === trace.ends.length - 1;
}

function queueWords(replay: Replay, { cell, cost }: Entry): Words {
  const { trace } = replay;
  const where = position(pointAt(trace, cell));
  const take = `Take ${where} from the ${trace.engine === 'heap' ? 'top' : 'front'} at cost ${amount(cost)}`;
  if (replay.entries(STALE).length > 0) {
    return [`Skip ${where}`, `${take}, and drop it: a cheaper way has settled that cell already.`];
  }
  if (arrives(replay)) return ['Arrived', `${take}: it is the goal, and nothing cheaper is left to try.`];
  const queued = replay.entries(QUEUED);
  const free = queued.filter((entry) => entry.cost === cost).length;
  const go = (cells: number, noun: string): string => `${count(cells, noun)} ${cells === 1 ? 'goes' : 'go'}`;
  const deeds =
    trace.engine === 'heap'
      ? [`${go(queued.length, 'neighbour')} into the heap, at the best cost known so far`]
      : [
          ...(free > 0 ? [`${go(free, 'free neighbour')} to the front`] : []),
          ...(free < queued.length
            ? [`${go(queued.length - free, 'neighbour')} to the back, costing 1 more`]
            : []),
        ];
  const deed = queued.length > 0 ? deeds.join(', and ') : 'no neighbour is any cheaper through it';
  return [`Settle ${where}`, `${take}; ${deed}.`];
}

function tileWords(replay: Replay, { cost }: Entry, { focus }: Overlay): Words {
  const flooded = count(replay.entries(SETTLED).length, 'cell');
  const flood = `Shifts of one word flood ${flooded} at cost ${amount(cost)}`;
  if (arrives(replay)) return ['Arrived', `${flood}, and the goal is among them.`];
  const queued = replay.entries(QUEUED);
  const doors = queued.filter((entry) => entry.cost > cost).length;
  const spilled = queued.length - doors;
  const spill = spilled > 0 ? `spill ${spilled} more into the tiles next to it` : 'spill none over its edges';
  const touch =
    doors > 0 ? `leave ${count(doors, 'door')} waiting for cost ${amount(cost + 1)}` : 'touch no new door';
  return [`Flood the tile at ${position(focus ?? { x: 0, y: 0 })}`, `${flood}, ${spill}, and ${touch}.`];
}
