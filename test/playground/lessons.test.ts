import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { conclude, narrate } from '../../playground/lessons/narrate.js';
import { Replay } from '../../playground/lessons/replay.js';
import { MAX_EVENTS, SETTLED, STALE } from '../../playground/lessons/trace.js';
import { jailbreak } from '../../playground/maps/examples.js';
import { generate } from '../../playground/maps/generate.js';
import { importMap } from '../../playground/maps/import.js';
import { pinsOf, placeOf } from '../../playground/model/places.js';
import { gridOf, setupOf } from '../../playground/model/setup.js';
import { PLAIN, terrainOf } from '../../playground/model/terrain.js';
import { solve } from '../../playground/work/solve.js';
import { field, leastCost } from '../../src/index.js';

const teach = (setup, lesson) =>
  solve({ setup: { ...setup, mode: 'steps', lesson }, hurry: false }, () => {});

const setups = (tolls, frictions) =>
  fc
    .record({
      width: fc.integer({ min: 2, max: 20 }),
      height: fc.integer({ min: 1, max: 20 }),
      kinds: fc.array(
        fc.record({ toll: fc.constantFrom(...tolls), friction: fc.constantFrom(...frictions) }),
        {
          minLength: 400,
          maxLength: 400,
        },
      ),
      ends: fc.constantFrom(['A', 'B'], ['B', 'outside'], ['outside', 'B']),
    })
    .map(({ width, height, kinds, ends: [from, to] }) => {
      const places = pinsOf([
        { x: 0, y: 0 },
        { x: width >> 1, y: height >> 1 },
      ]);
      return setupOf(
        terrainOf(width, height, ({ x, y }) => kinds[y * 20 + x]),
        places,
        { from, to, outside: true },
      );
    });

const doors = setups([0, 0, 0, 1, 1, Infinity], [PLAIN]);
const anything = setups([0, 0, 1, 7, Infinity], [PLAIN, 2, 6]);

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

  test('says where the deque puts a free step and a door', () => {
    const replay = new Replay(teach(importMap({ text: '.S#E' }).setup, 'deque').trace);
    replay.seek(1);
    expect(narrate(replay).sentence).toBe(
      'Take 1,0 from the front at cost 0; 1 free neighbour goes to the front, and 1 neighbour goes to the back, costing 1 more.',
    );
  });

  test('stops at its limit, and still gives the route', () => {
    const { trace } = teach(generate({ family: 'noise50', side: 500, seed: 1, places: 2 }), 'bitboard');
    expect(trace.events.length).toBeLessThan(MAX_EVENTS + 200);
    const { headline, overlay } = conclude(new Replay(trace));
    expect([headline, overlay.paths[0].at(-1)]).toEqual(['The recording stops here', 500 * 500 - 1]);
  });

  test('is refused, with the reason, by an engine that cannot serve the map', () => {
    const { setup } = importMap({ text: 'S5E' });
    expect(teach(setup, 'deque').report.sentence).toContain('needs every step to cost 0 or 1');
    expect(teach(setup, 'bitboard').report.sentence).toContain('needs every toll to be 0, 1 or solid');
  });
});

describe('the Jailbreak methods', () => {
  test.each([
    ['three-fields', 'all three fields paid for it, but it is opened only once, so 2 + 2 + 3 − 2 = 5'],
    ['meet', 'both fields paid for it, but it is opened only once, so 2 + 2 − 1 = 3'],
  ])('%s meets on a door of the first example, and says why it is subtracted', (method, reason) => {
    const { stages } = teach(jailbreak(), method);
    expect(stages.find(({ headline }) => headline === 'Meet at 14,10').sentence).toContain(reason);
    expect(stages.at(-1).headline).toBe('5 doors to open');
  });

  test.each(['three-fields', 'meet'])(
    '%s shows whole fields, and ends on the answer of connect',
    (method) => {
      fc.assert(
        fc.property(fc.oneof(doors, anything), (setup) => {
          const { report } = solve({ setup: { ...setup, mode: 'connect' }, hurry: false }, () => {});
          const { stages = [], report: refusal } = teach(setup, method);
          expect((refusal ?? stages.at(-1)).headline === 'No way through').toBe(
            report.headline === 'No way through',
          );
          if (refusal) return;
          expect(stages.at(-1).sentence).toContain(`costs ${report.facts[0][1]} `);
          expect(stages[0].overlay.heat.costs).toEqual(field(gridOf(setup), setup.places[0]).toArray());
          expect(stages.map(({ sentence }) => sentence).join()).not.toMatch(/undefined|NaN/);
        }),
      );
    },
  );

  test('ask for three places', () => {
    expect(teach(importMap({ text: 'S#E' }).setup, 'meet').report.headline).toBe('Three places needed');
  });
});
