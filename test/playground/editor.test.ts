import { describe, expect, test } from 'vitest';
import { Editor } from '../../playground/input/editor.js';
import { exportText } from '../../playground/maps/export.js';
import { latticeOf } from '../../playground/model/lattice.js';
import { pairsOf } from '../../playground/model/links.js';
import { pinsOf, withPlaces } from '../../playground/model/places.js';
import { Store } from '../../playground/model/store.js';
import { kindAt } from '../../playground/model/terrain.js';
import { ask, drawn, example } from './setups.js';

const at = (x, y = 0) => ({ x, y });

function editing(setup, tool) {
  const store = new Store(setup);
  const complaints = [];
  const editor = Object.assign(new Editor(store, (message) => complaints.push(message)), { tool });
  const stroke = (from, to = null, pin = undefined) => {
    editor.press(from, pin);
    if (to) editor.drag(to);
    editor.release();
  };
  const rows = () => exportText(store.setup).split('map:\n')[1].trim().replaceAll('\n', '/');
  return { store, editor, complaints, stroke, rows, headline: () => ask(store.setup).report.headline };
}

describe('a press', () => {
  test('beside a place, within its mark, paints there; a drag from there moves the place', () => {
    const { store, stroke, rows } = editing(drawn('S...E'), 'door');
    stroke(at(1), null, store.setup.places[0]);
    expect(rows()).toBe('S#..E');
    stroke(at(1), at(2), store.setup.places[0]);
    expect(rows()).toBe('.#S.E');
  });

  test('on a buried place paints floor under it, as the message advises, and nothing else', () => {
    const setup = drawn('breachway map 1/place A: 0,0/map:/*.B');
    const { store, editor, stroke, headline } = editing(setup, 'door');
    expect(ask(setup).report.sentence).toBe('A stands on a solid cell. Move it, or paint floor under it.');
    stroke(at(0));
    expect(store.canUndo).toBe(false);
    editor.tool = 'floor';
    stroke(at(0));
    expect(headline()).toBe('No doors to open');
  });

  test.each(['toll', 'size'])('does not paint while the %s is invalid', (name) => {
    const { editor, stroke, rows, complaints } = editing(drawn('S...E'), 'door');
    editor.numbers[name] = Number.NaN;
    stroke(at(1), at(3));
    expect([rows(), complaints]).toEqual(['S...E', ['Correct the marked number beside the tools first.']]);
  });

  test('with a wider brush paints a hexagon and its six neighbours', () => {
    const { editor, stroke, rows } = editing(drawn('S..../...../....E', { moves: 6 }), 'solid');
    editor.numbers.size = 2;
    stroke(at(2, 1));
    expect(rows()).toBe('S.**./.***./..**E');
  });
});

describe('the Link tool', () => {
  const kinds = ({ setup }) =>
    pairsOf(setup.links, latticeOf(setup)).map(({ kind, from }) => `${kind} ${from.x}`);

  test('links two cells at its cost, replaces that link, and removes it by a press on an end', () => {
    const { store, editor, stroke, headline } = editing(drawn('S*.*E'), 'link');
    editor.numbers.cost = 3;
    stroke(at(0), at(4));
    expect([headline(), kinds(store)]).toEqual(['Cost 3', ['both 0']]);
    editor.linkKind = 'one-way';
    stroke(at(4), at(0));
    expect([headline(), kinds(store)]).toEqual(['No way through', ['one-way 4']]);
    stroke(at(0));
    expect(store.setup.links).toEqual([]);
    store.undo();
    expect(kinds(store)).toEqual(['one-way 4']);
  });

  test('bars the way back of a one-way step', () => {
    const { store, editor, stroke, headline } = editing(drawn('S..E'), 'link');
    editor.linkKind = 'one-way';
    stroke(at(1), at(2));
    expect([headline(), kinds(store)]).toEqual(['Cost 1', ['one-way 1']]);
    store.edit({ from: 'E', to: 'S' });
    expect(headline()).toBe('No way through');
  });

  test.each([
    [16, at(2, 1)],
    [8, at(1, 1)],
  ])('keeps the arrow of a one-way link whose ends %i moves make neighbours', (moves, end) => {
    const { store, editor, stroke } = editing(drawn('S../..E'), 'link');
    editor.linkKind = 'one-way';
    stroke(at(0), end);
    store.edit({ moves });
    expect(pairsOf(store.setup.links, latticeOf(store.setup))).toEqual([
      { from: at(0), to: end, kind: 'one-way', cost: 1, arc: true },
    ]);
  });

  test('complains of an invalid cost only until it is corrected', () => {
    const checks = [];
    const editor = Object.assign(new Editor(new Store(drawn('S..E')), (_, holds) => checks.push(holds)), {
      tool: 'link',
    });
    editor.numbers.cost = Number.NaN;
    editor.press(at(0));
    editor.drag(at(3));
    editor.release();
    expect(checks[0]()).toBe(true);
    editor.numbers.cost = 1;
    expect(checks[0]()).toBe(false);
  });

  test('puts a thin wall only between neighbours, and no link off the map', () => {
    const { store, editor, stroke, headline, complaints } = editing(drawn('S..E'), 'link');
    stroke(at(0), at(9));
    editor.linkKind = 'wall';
    stroke(at(0), at(2));
    expect([store.canUndo, complaints.length]).toEqual([false, 1]);
    stroke(at(1), at(2));
    expect([headline(), kinds(store)]).toEqual(['No way through', ['wall 1']]);
  });
});

test('undo leaves the tab alone, but goes back to that of an earlier map', () => {
  const { store, stroke } = editing(example('Jailbreak'), 'solid');
  store.look({ mode: 'steps', step: 4 });
  store.open(example('Three bombs'));
  stroke(at(0));
  store.look({ mode: 'field' });
  store.undo();
  expect([store.setup.mode, kindAt(store.setup.terrain, at(0)).toll]).toEqual(['field', 0]);
  store.undo();
  expect(store.setup).toMatchObject({ mode: 'steps', step: 4, outside: true });
  store.redo();
  expect(store.setup).toMatchObject({ mode: 'field', budget: 3 });
});

test("a route's ends follow the places as they are removed and added", () => {
  let setup = drawn('ABC');
  const ends = (kept) => {
    setup = { ...setup, ...withPlaces(setup, pinsOf([...kept].map((label, x) => ({ x, y: 0, label })))) };
    return `${setup.from} ${setup.to}`;
  };
  expect(['BC', 'B', '', 'A', 'AB'].map(ends)).toEqual([
    'C B',
    'outside B',
    'outside outside',
    'A outside',
    'A B',
  ]);
});
