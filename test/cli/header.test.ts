import { expect, test } from 'vitest';
import { among } from './support.js';

const BOMBS = `breachway map 1
moves: 8
friction: 1
legend: +=1
place B: 4,0
question: trade-offs
from: A
to: B
at: A B outside
max-toll: 1
map:
A+.+#
.....
`;

test("a header's rules and question answer with no options, under any name", () => {
  const { run, json } = among({ 'a.txt': BOMBS, 'a.map': BOMBS });
  expect(run('trade-offs a.txt').stderr).toBe('');
  expect(json('trade-offs a.map').map(({ toll, length }) => [toll, length])).toEqual([[1, 6]]);
});

test('options win, and the command says which rules and limits they replace', () => {
  const { run } = among({ 'a.txt': BOMBS });
  const { stdout, stderr } = run(
    'trade-offs a.txt --to 2,0 --max-toll 2 --moves 4 --friction 1 --legend +=2 --json',
  );
  expect(JSON.parse(stdout).map(({ toll }) => toll)).toEqual([0, 2]);
  expect(stderr).toBe(
    'breachway: the options replace the header\'s moves: 8, meaning of "+"\n' +
      "breachway: --max-toll replaces the header's max-toll\n",
  );
});

test('another command takes only the places that it needs, and names the limit that it leaves', () => {
  const { run } = among({ 'a.txt': BOMBS });
  const { stdout, stderr } = run('matrix a.txt --legend +=1 --json');
  expect(JSON.parse(stdout).to).toHaveLength(3);
  expect(stderr).toBe("breachway: matrix does not use the header's max-toll, which is for its trade-offs\n");
});

test('a share for a corridor is read as its option is, and a missing place is asked for', () => {
  const { run } = among({
    'a.txt': 'breachway map 1\nquestion: corridor\nfrom: S\nto: E\nwithin: 0%\nmap:\nS.E\n.#.',
  });
  expect(run('corridor a.txt').stdout).toMatch(/^cost 0; 5 of 6 cells/);
  expect(run('connect a.txt')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/'--at <place>' not spec/),
  });
});

test('seal takes what to shut in and out from the header, unless an option says', () => {
  const { json } = among({
    'a.txt': 'breachway map 2\nquestion: seal\ninside: @\noutside: R\nmap:\n**.**\nR.@@*\n*****',
  });
  expect(json('seal a.txt').cells).toEqual([{ x: 1, y: 1 }]);
  expect(json('seal a.txt --outside outside').cost).toBe(2);
});
