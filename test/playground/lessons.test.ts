import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { conclude, narrate } from '../../playground/lessons/narrate.js';
import { dequeContents, heapContents } from '../../playground/lessons/queue-contents.js';
import { Replay } from '../../playground/lessons/replay.js';
import { tileAround, tileStep } from '../../playground/lessons/tile-step.js';
import { MAX_EVENTS, QUEUED, SETTLED, STALE } from '../../playground/lessons/trace.js';
import { jailbreak } from '../../playground/maps/examples.js';
import { generate } from '../../playground/maps/generate.js';
import { placeOf } from '../../playground/model/places.js';
import { gridOf } from '../../playground/model/setup.js';
import { kindAt } from '../../playground/model/terrain.js';
import { field, leastCost } from '../../src/index.js';
import { ANYTHING, DOORS, drawn, example, setups, teach } from './setups.js';

const ends = fc.constantFrom({}, { from: 'B', to: 'outside' }, { from: 'outside' });
const withEnds = (maps) => fc.tuple(setups(maps), ends).map(([setup, ends]) => ({ ...setup, ...ends }));
const [doors, anything] = [withEnds(DOORS), withEnds(ANYTHING)];

/** Calls `check` at each step of a recorded search but the first. */
function forEachStep(setup, engine, check) {
  const { trace } = teach(setup, engine);
  const replay = trace && new Replay(trace);
  for (let step = 1; step < trace?.ends.length; step++) {
    replay.seek(step);
    check(replay);
  }
}

describe('a recorded search', () => {
  test.each([
    ['heap', anything],
    ['deque', doors],
    ['bitboard', doors],
  ])('on the %s settles each cell once, at its true cost', (engine, arbitrary) => {
    fc.assert(
      fc.property(arbitrary, (setup) => {
        const [grid, from, to] = [gridOf(setup), placeOf(setup, setup.from), placeOf(setup, setup.to)];
        const [costs, cost] = [field(grid, from).toArray(), leastCost(grid, from, to)];
        const { trace, report } = teach(setup, engine);
        if (!trace) {
          expect([report.headline, cost]).toEqual(['No way through', Infinity]);
          return;
        }
        const replay = new Replay(trace);
        const settled = [...trace.ends].flatMap((_, step) => {
          replay.seek(step);
          expect(narrate(replay).sentence).not.toMatch(/undefined|NaN/);
          return replay.entries(SETTLED);
        });
        expect(settled).toEqual(settled.map(({ cell }) => ({ cell, cost: costs[cell] })));
        expect(new Set(settled.map(({ cell }) => cell)).size).toBe(settled.length);
        expect(costs.every((least, cell) => least >= cost || replay.settled[cell] === least)).toBe(true);
        expect(trace.ending).toBe(cost < Infinity ? 'arrived' : 'exhausted');
      }),
      { numRuns: 60 },
    );
  });

  test.each(['heap', 'deque'])('shows at the head of the %s the cell that the next step takes', (engine) => {
    const replay = new Replay(teach(jailbreak(), engine).trace);
    // Backward, so that every step is a rewind.
    for (let step = replay.trace.ends.length - 2; step >= 1; step--) {
      replay.seek(step);
      const [next] = [...replay.entries(SETTLED, step + 1), ...replay.entries(STALE, step + 1)];
      expect(replay.queue.cells[replay.queue.head ?? 0]).toBe(next.cell);
    }
  });

  test('says where the deque puts a free step and a door, and what goes into the heap', () => {
    const sentenceAt = (engine, step) => {
      const replay = new Replay(teach(drawn('#.S#E'), engine).trace);
      replay.seek(step);
      return narrate(replay).sentence;
    };
    expect(sentenceAt('deque', 1)).toBe(
      'Take 2,0 from the list of starts at cost 0; 1 free neighbour goes to the front, and 1 neighbour goes to the back, costing 1 more.',
    );
    expect(sentenceAt('deque', 2)).toContain('Take 1,0 from the front at cost 0');
    expect(sentenceAt('heap', 2)).toContain('1 neighbour goes into the heap: 0,0 at cost 1.');
  });

  test('names a link and its cost, apart from the neighbours', () => {
    const replay = new Replay(
      teach(drawn('breachway map 1/link: 0,0 -> 3,0 cost 3/map:/S.*#E'), 'heap').trace,
    );
    replay.seek(1);
    expect(narrate(replay).sentence).toBe(
      'Take 0,0 from the top at cost 0; 1 neighbour goes into the heap: 1,0 at cost 0; a link that costs 3 puts 3,0 into the heap at cost 4.',
    );
  });

  test('takes each cell from where the deque showed it: its front, or the head of the starts', () => {
    const property = (setup) => {
      let before = null;
      forEachStep({ ...setup, from: 'outside' }, 'deque', (replay) => {
        const row = narrate(replay).sentence.includes('from the list of starts') ? 'starts' : 'queued';
        if (before) expect(before[row][0]).toMatchObject(replay.taken);
        before = dequeContents(replay, replay.queue, 7);
      });
    };
    fc.assert(fc.property(setups({ ...DOORS, side: 14 }), property), { numRuns: 25 });
  });

  test.each([
    [
      'heap',
      ['Algospot', 'Sixteen moves'],
      (replay) => Object.values(heapContents(replay, replay.queue)).flat(),
    ],
    ['deque', ['Algospot', 'Jailbreak'], (replay) => dequeContents(replay, replay.queue, 7).queued],
  ])('shows each new entry of the %s, and counts the rest', (engine, names, contentsOf) => {
    const byCell = (a, b) => a.cell - b.cell;
    const check = (replay) => {
      const row = contentsOf(replay);
      const fresh = row.filter(({ isNew }) => isNew).map(({ cell, cost }) => ({ cell, cost }));
      expect(fresh.sort(byCell)).toEqual(replay.entries(QUEUED).sort(byCell));
      expect(row.reduce((sum, entry) => sum + (typeof entry === 'number' ? entry : 1), 0)).toBe(
        replay.queue.size,
      );
    };
    for (const name of names) forEachStep(example(name), engine, check);
  });

  test("has the bitboard's sentence agree with its masks", () => {
    const check = (replay) => {
      const { corner, waiting, flooded, doors, spilled, doorsBeyond } = tileStep(replay);
      const { headline, sentence } = narrate(replay);
      const said = (pattern) => Number(pattern.exec(sentence)?.[1] ?? 0);
      expect(said(/flood (\d+) cell/)).toBe(flooded.length);
      expect(waiting.length).toBeGreaterThan(0);
      for (const cell of [...flooded, ...doors]) expect(tileAround(replay.trace, cell)).toEqual(corner);
      for (const cell of doors) expect(replay.waiting[cell]).toBe(replay.taken.cost + 1);
      if (headline === 'Arrived') return;
      const counts = [/leave (\d+) door/, /(\d+) free cell/, /reach .*?(\d+) door/].map(said);
      expect(counts).toEqual([doors.length, spilled, doorsBeyond]);
    };
    fc.assert(
      fc.property(doors, (setup) => forEachStep(setup, 'bitboard', check)),
      { numRuns: 40, examples: [[example('Algospot')]] },
    );
  });

  test('stops at its limit, and still gives the route', () => {
    const { trace } = teach(generate({ family: 'noise50', side: 500, seed: 1, places: 2 }), 'bitboard');
    expect(trace.events.length).toBeLessThan(MAX_EVENTS + 200);
    const { headline, overlay } = conclude(new Replay(trace));
    expect([headline, overlay.paths[0].at(-1)]).toEqual(['The recording stops here', 500 * 500 - 1]);
  });

  test.each([
    ['deque', drawn('S~E'), 'cost 0 or 1. Paint floor over the mud. Or choose'],
    ['deque', drawn('S5E'), 'Give every door a toll of 1.'],
    ['deque', example('Two floors'), 'Set the cost of a step on floor to 0 and remove the links.'],
    ['bitboard', drawn('S.E', { moves: 6 }), 'Set Moves to 4.'],
  ])("says in the page's own words what the %s needs changed", (engine, setup, advice) => {
    expect(teach(setup, engine).report.sentence).toContain(advice);
  });
});

test('the Algospot example has empty corners, as in the contest', () => {
  const { terrain, places } = example('Algospot');
  expect(places.map((pin) => [pin.x, pin.y, kindAt(terrain, pin).toll])).toEqual([
    [0, 0, 0],
    [23, 23, 0],
  ]);
});
