import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { seeded } from '../../playground/maps/families.js';
import { pinsOf, withPlaces } from '../../playground/model/places.js';
import { setupOf } from '../../playground/model/setup.js';
import { Store } from '../../playground/model/store.js';
import { terrainOf } from '../../playground/model/terrain.js';
import { remark } from '../../playground/work/answer.js';
import { Asker, GRACE } from '../../playground/work/asker.js';
import { budgetReport } from '../../playground/work/budget.js';
import { solve } from '../../playground/work/solve.js';
import { ask, drawn } from './setups.js';

describe('an answer', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  /** An asker whose questions are answered only by `reply`, and that has had its first answer. */
  async function asking() {
    const store = new Store(drawn('S.E'));
    const replies = [];
    const lane = { run: () => new Promise((resolve) => replies.push(resolve)) };
    const asker = new Asker(store, lane, () => {});
    const reply = (rank, headline) => {
      replies[rank](remark(headline, ''));
      return vi.advanceTimersByTimeAsync(0);
    };
    await reply(0, 'first');
    return { store, replies, reply, shown: () => [asker.answer.report.headline, asker.busy] };
  }

  test('from before an edit stands only for a moment', async () => {
    const { store, reply, shown } = await asking();
    store.edit({ friction: 1 });
    await vi.advanceTimersByTimeAsync(GRACE - 1);
    expect(shown()).toEqual(['first', true]);
    await vi.advanceTimersByTimeAsync(1);
    expect(shown()).toEqual(['Searching…', true]);
    await reply(1, 'second');
    await vi.advanceTimersByTimeAsync(10 * GRACE);
    expect(shown()).toEqual(['second', false]);
  });

  test('that comes in mid-stroke is shown, unless it is too late', async () => {
    const { store, reply, shown } = await asking();
    for (const friction of [1, 2, 3]) store.draft({ friction });
    await reply(1, 'prompt');
    expect(shown()).toEqual(['prompt', true]);
    await vi.advanceTimersByTimeAsync(GRACE);
    await reply(2, 'late');
    expect(shown()).toEqual(['Searching…', true]);
  });

  test.each([
    ['map', (store) => store.open(drawn('S#E'))],
    ['tab', (store) => store.look({ mode: 'field' })],
  ])('never shows for another %s', async (_, change) => {
    const { store, reply, shown } = await asking();
    store.edit({ friction: 1 });
    change(store);
    expect(shown()).toEqual(['Searching…', true]);
    await reply(1, 'old');
    expect(shown()).toEqual(['Searching…', true]);
  });

  test('serves every budget and step', async () => {
    const { store, replies, shown } = await asking();
    store.look({ budget: 3, step: 9 });
    expect([replies.length, ...shown()]).toEqual([1, 'first', false]);
  });
});

test('a long search for a budget reports its progress', () => {
  let clock = 0;
  const now = vi.spyOn(performance, 'now').mockImplementation(() => (clock += 1000));
  // With tolls and frictions that differ everywhere, even a small map has very many trade-offs.
  const random = seeded(1);
  const terrain = terrainOf(50, 50, () => ({ toll: random(), friction: random() }));
  const setup = setupOf(
    terrain,
    pinsOf([
      { x: 0, y: 0 },
      { x: 49, y: 49 },
    ]),
    { mode: 'budget' },
  );
  const reports = [];
  solve({ setup, hurry: false }, ({ report }) => reports.push(report));
  now.mockRestore();
  expect(reports.at(-1).headline).toBe('Searching…');
  expect(reports.at(-1).progress.share).toBeGreaterThan(0);
});

test('a budget is told by the tolls that it buys, and one too small gets the least that gets through', () => {
  const { routes } = ask(drawn('S,0.5,.,0.5,E/.,*,.,0.5,./.,0.5,.,.,.', { mode: 'budget' }));
  expect(routes.map(({ toll }) => toll)).toEqual([0.5, 1]);
  expect(budgetReport(routes, 1.08014).sentence).toBe(
    'This is the best walk for a toll budget of 1. More would buy nothing better.',
  );
  expect(budgetReport(routes, 0)).toMatchObject({
    headline: 'Toll 0.5: 1 wall, 8 steps',
    sentence: expect.stringContaining('A toll budget of 0 is too small: the least that gets through is 0.5'),
  });
});

test('a network of many places comes with the bound that proves it', () => {
  const { sentence, facts } = ask(drawn('A5B5C5D/3*3*3*3/.......')).report;
  expect(sentence).toBe('Joining A, B, C and D costs 12 and opens 4 doors. No network costs less.');
  expect(facts.map(([, value]) => value)).toEqual(['12', '12', 'None']);
});

describe('with no answer, the page', () => {
  test('names the one place of ten that is walled in', () => {
    const { sentence, overlay } = ask(drawn('ABCD.*F*/GHIJK***')).report;
    expect(sentence).toBe('Solid walls cut F off from the rest. Paint a door in one of the walls.');
    expect(overlay.focus).toMatchObject({ x: 6, y: 0 });
  });

  const linked = (link, rest) => ask(drawn(`breachway map 1/link: ${link}/map:/S..E`, rest)).report.sentence;

  test.each(['route', 'budget', 'connect'])('names a thin wall in %s', (mode) => {
    expect(linked('1,0 <-> 2,0 cost inf', { mode })).toContain(
      'The way from S to E is barred by a thin wall between 1,0 and 2,0. With the Link tool',
    );
  });

  test('names a one-way link, which no network can use in either direction', () => {
    expect(linked('1,0 -> 2,0 cost inf')).toContain('barred by a one-way link between 1,0 and 2,0.');
    expect(linked('2,0 -> 1,0 cost inf', { mode: 'connect' })).toContain(
      'A network cannot use a one-way link.',
    );
  });

  test('blames no link where solid walls are at fault, and knows a solid border', () => {
    expect(ask(drawn('breachway map 1/link: 0,0 -> 1,0 cost 1/map:/S.*E')).report.sentence).toBe(
      'Solid walls leave no way from S to E. Paint a door in one of the walls.',
    );
    for (const mode of ['route', 'field']) {
      const setup = drawn('***/*S*/***', { mode, from: 'outside', to: 'S' });
      expect(ask(setup).report.sentence).toBe('The whole border is solid. Paint a door in it.');
    }
  });

  test.each(['route', 'budget', 'steps'])('asks for places in %s when none is left', (mode) => {
    const setup = drawn('S.E', { mode });
    expect(ask({ ...setup, ...withPlaces(setup, []) }).report.sentence).toContain('Add places');
  });
});
