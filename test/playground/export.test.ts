import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EXAMPLES } from '../../playground/maps/examples.js';
import { exportText } from '../../playground/maps/export.js';
import { readText } from '../../playground/maps/import.js';
import { gridOf, LESSONS, MODES } from '../../playground/model/setup.js';
import { indexOf, PLAIN } from '../../playground/model/terrain.js';
import { budgetReport } from '../../playground/work/budget.js';
import { amount } from '../../playground/work/words.js';
import { parseMap, tradeOffs } from '../../src/index.js';
import { among } from '../cli/support.js';
import { ANYTHING, ask, DOORS, drawn, example, setups } from './setups.js';

const again = (setup) => readText({ text: exportText(setup) }).setup;

function reportOf(setup) {
  const { report, routes } = ask(setup);
  return report ?? budgetReport(routes, setup.budget);
}

/** The command that the file's own question names, with no option, and what the page says of the same. */
function costsOf(setup) {
  const text = exportText(setup);
  const found = among({ 'map.txt': text }).json(`${/question: (.*)/.exec(text)[1]} map.txt`);
  const { sentence, facts, overlay } = reportOf(setup);
  if (setup.mode === 'seal')
    return [found.cells.map((cell) => indexOf(setup.terrain, cell)), [...overlay.walls]];
  if (setup.mode !== 'budget') return [amount(found.cost), /costs ([\d.]+)/.exec(sentence)[1]];
  return [
    [found.at(-1).toll, found.at(-1).travel, found.at(-1).length].map(amount),
    facts.map(([, value]) => value),
  ];
}

describe('an exported map', () => {
  test.each(EXAMPLES.map(({ title }) => title))(
    'of %s gives the same answer through Import and the command',
    (title) => {
      const setup = example(title);
      const [before, after] = [setup, again(setup)].map(reportOf);
      expect([after.headline, after.sentence]).toEqual([before.headline, before.sentence]);
      const [command, page] = costsOf(setup);
      expect(command).toEqual(page);
    },
  );

  test('keeps the rules of Marsh, and the camps that stand on doors', () => {
    const headlines = ['Marsh', 'Eight camps'].map((title) => reportOf(again(example(title))).headline);
    expect(headlines).toEqual(['Cost 34.8995', '54 doors to open']);
  });

  test('keeps any cells, rules, links, places and question', () => {
    const cells = {
      ...ANYTHING,
      tolls: [0, 1, 12, 1e30, 0.1 + 0.2],
      frictions: [PLAIN, 0, 5, 1 / 3],
      side: 7,
      count: 3,
    };
    const label = fc.constantFrom('A', 'C', 'outside');
    const question = fc.record({
      mode: fc.constantFrom(...MODES),
      lesson: fc.constantFrom(...LESSONS),
      from: label,
      to: label,
      outside: fc.boolean(),
      friction: fc.constantFrom(0, 0.7),
      corners: fc.constantFrom('avoid', 'cut', 'squeeze'),
      budget: fc.constantFrom(null, 0, 2.5),
      step: fc.constantFrom(null, 0, 60),
    });
    const kept = (setup) => ({
      ...setup,
      ...gridOf(setup).toOptions(),
      terrain: null,
      links: new Set(gridOf(setup).toOptions().links),
      stagger: setup.moves === 6 && setup.stagger,
      corners: setup.moves >= 8 && setup.corners,
      budget: null,
      walk: setup.mode === 'budget' && reportOf(setup).overlay,
      step: setup.mode === 'steps' && setup.step,
    });
    fc.assert(
      fc.property(setups(cells), question, (map, asked) => {
        expect(kept(again({ ...map, ...asked }))).toEqual(kept({ ...map, ...asked }));
      }),
    );
  });

  test('under Budget has the command end on the walk that the page shows', () => {
    const budgets = fc.constantFrom(null, 0, 1, 2.5, 9);
    const property = (map, budget) => {
      const setup = { ...map, mode: 'budget', budget };
      const { grid, markers, question } = parseMap(exportText(setup));
      const last = tradeOffs(grid, markers.A, markers.B, { maxToll: question.maxToll }).at(-1);
      expect(last?.path.map((point) => indexOf(grid, point))).toEqual(
        reportOf(setup).overlay.paths?.map((path) => [...path])[0],
      );
    };
    fc.assert(fc.property(fc.oneof(setups(DOORS), setups(ANYTHING)), budgets, property), {
      numRuns: 100,
      examples: [[example('Jailbreak'), null]],
    });
  });

  test('with no places gets none', () => {
    const setup = drawn('...', { places: [], from: 'outside', to: 'outside' });
    expect(again(setup)).toEqual(setup);
  });
});
