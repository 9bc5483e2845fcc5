import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { linkSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { breachway, CLI, folderOf } from './support.js';

const json = (args, input) => JSON.parse(breachway(`${args} --json`, { input }).stdout);

describe('judge', () => {
  const cases = '3\n1 3\n$#$\n3 3\n*#*\n$#*\n*$*\n3 4\n****\n*$$*\n****\n';

  test('prints a number a line, and -1 for no way out', () => {
    expect(breachway('judge jailbreak --method meet', { input: cases })).toEqual({
      status: 0,
      stdout: '0\n0\n-1\n',
      stderr: '',
    });
  });

  test('reads what PowerShell writes, and draws it', () => {
    const input = Buffer.from('\ufeff3\u00a01\r\n010\r\n', 'utf16le');
    expect(breachway('judge algospot --show', { input }).stdout).toBe('1\nS─○─E\n○ opened\n\n');
  });

  test('prints no answer when a later case is bad', () => {
    expect(breachway('judge jailbreak', { input: cases.replace('$$', '$?') })).toEqual({
      status: 2,
      stdout: '',
      stderr: 'breachway: standard input: line 10, column 3: unknown symbol "?"; expected one of . * # $\n',
    });
  });
});

describe('answers', () => {
  test('a marker that a place names may repeat, and any of its cells will do', () => {
    expect(json('route - --from S --to G', 'G##S#G')).toMatchObject({ cost: 1, opened: [{ x: 4, y: 0 }] });
  });

  test('a field from two places stops at its limit', () => {
    expect(json('field - --from 0,0 --from 4,0 --friction 1 --max-cost 1', '.....')).toEqual({
      width: 5,
      height: 1,
      cost: [0, 1, null, 1, 0],
    });
  });

  test('a corridor keeps its near-best band', () => {
    const { best, cost } = json('corridor - --from S --to E --friction 1 --within 100%', 'S.E\n...\n...');
    expect([best, cost]).toEqual([2, [2, 2, 2, 4, 4, 4, null, null, null]]);
  });

  test('trade-offs are a table', () => {
    expect(breachway('trade-offs - --from S --to E', { input: 'S#E\n...' }).stdout).toMatch(
      /^toll {2}length {2}opened\n +0 +4 +0\n +1 +2 +1\n/,
    );
  });

  test('connect joins each cell of a marker', () => {
    expect(breachway('connect - --at G', { input: 'G#G#G' }).stdout).toMatch(
      /^cost 2, proven optimal\n3 places/,
    );
  });

  test('--closest says that it stops short', () => {
    const { status, stdout } = breachway('route - --from S --to E --closest', { input: 'S.*E' });
    expect([status, stdout]).toEqual([0, expect.stringMatching(/partial route ends nearest to it, at 1,0/)]);
  });

  test("a Tiled map's places and results are in its own coordinates", () => {
    const cwd = folderOf({
      'level.tmx': `<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8" infinite="1">
        <tileset firstgid="1" source="tiles.tsx"/>
        <layer name="Walls"><data encoding="csv"><chunk x="-3" y="-5" width="3" height="2">0,1,0,0,0,0</chunk></data></layer>
        <objectgroup><object name="Exit" x="-4" y="-36"><point/></object></objectgroup></map>`,
      'tiles.tsx': '<tileset name="tiles" tilewidth="8" tileheight="8" tilecount="1" columns="1"/>',
    });
    const { cost, path } = JSON.parse(
      breachway('route level.tmx --solid-layer Walls --from -3,-5 --to Exit --json', { cwd }).stdout,
    );
    expect([cost, path[0], path.at(-1)]).toEqual([4, { x: -3, y: -5 }, { x: -1, y: -5 }]);
  });
});

test.each([
  ['route - --from S --to E --json', 'S*E', 'null\n', /no way through from S at 0,0 to E at 2,0/],
  ['route - --from S --to 1,0', 'S*E', '', /the target is on a solid cell \(1,0\)/],
  ['field - --from 1,0', 'S*E', '', /the start is on a solid cell/],
  ['trade-offs - --from S --to E --max-toll 0', 'S#E', '', /within --max-toll 0/],
  ['connect - --at $', '$*$$', '', /\$ at 0,0 is cut off/],
  [
    'route - --from S --to E --max-cost 9',
    'breachway map 1\nlink: 0,0 <-> 1,0 cost inf\nmap:\nS.E',
    '',
    /2,0, because of a thin wall between 0,0 and 1,0\n/,
  ],
  [
    'connect - --at $',
    'breachway map 1\nlink: 0,0 -> 2,0 cost 1\nmap:\n$*$',
    '',
    /places, because of a one-way link between 0,0 and 2,0\n/,
  ],
])('%s has no way through', (args, input, stdout, message) => {
  expect(breachway(args, { input })).toEqual({ status: 1, stdout, stderr: expect.stringMatching(message) });
});

test.each([
  ['route - --from S', /required option '--to/],
  ['route - --from S --to E --frction 1', /Did you mean --friction/],
  ['route none.txt --from S --to E', /none.txt: no such file/],
  ['route - --from S --to \x1b[2J', /--to \\x1b\[2J: no marker .*it has S E/],
  ['route - --from S --to -1,0', /--to -1,0: off the map, where x is 0 to 2/],
  ['route - --from S --to E --solid-layer Walls', /does not apply to a text map/],
  ['route - --from S --to E --friction 2 --engine deque', /deque engine needs/],
  ['route - --from S --to E --out map.gif', /must be one of .svg, .png, .json/],
])('%j is bad usage, said in one line', (args, message) => {
  const { status, stdout, stderr } = breachway(args, { input: 'S#E' });
  expect([status, stdout, stderr.split('\n')]).toEqual([2, '', [expect.stringMatching(message), '']]);
});

describe('--out', () => {
  test('writes the kind that each extension names, and leaves nothing else', () => {
    const cwd = folderOf({ 'map.txt': 'S#E' });
    breachway('route map.txt --from S --to E --out a.svg --out a.PNG --out a.json', { cwd });
    const read = (name) => readFileSync(join(cwd, name), 'latin1');
    expect(readdirSync(cwd)).toHaveLength(4);
    expect([read('a.svg').slice(0, 4), read('a.PNG').slice(1, 4), JSON.parse(read('a.json')).cost]).toEqual([
      '<svg',
      'PNG',
      1,
    ]);
  });

  test('never writes over the input, by any name', () => {
    const cwd = folderOf({ 'map.txt': 'S#E' });
    linkSync(join(cwd, 'map.txt'), join(cwd, 'link.json'));
    const { status, stderr } = breachway('field map.txt --from S --out link.json', { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining('this is an input')]);
  });
});

test('--solid-property is suggested, and names what is solid in a Tiled map', () => {
  const cwd = folderOf({
    'a.tmx': `<map width="3" height="1" tilewidth="8" tileheight="8"><layer>
      <properties><property name="ge_collide" value="true"/></properties>
      <data encoding="csv">0,1,0</data></layer></map>`,
  });
  const command = 'route a.tmx --from 0,0 --to 2,0';
  expect(breachway(command, { cwd }).stderr).toMatch(/--solid-property NAME.*"ge_collide"/);
  expect(breachway(`${command} --solid-property ge_collide`, { cwd }).status).toBe(1);
});

test('scen finds the map beside the file, and fails a length on either side', () => {
  const lines = ['1.41', '1.40', '1.43'].map((length) => `0 maps/x/a.map 2 2 0 0 1 1 ${length}`);
  const cwd = folderOf({
    'a.map': 'type octile\nheight 2\nwidth 2\nmap\n..\n..',
    'a.scen': ['version 1', ...lines].join('\n'),
  });
  const { status, stdout } = breachway('scen a.scen', { cwd });
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/^line 3: .*\nline 4: .*\n1 of 3 scenarios match/),
  ]);
});

test('scen crosses water from water, and takes a length of 0 for no way through', () => {
  const lines = ['0 0 2 0 2', '0 0 3 0 0', '3 0 0 0 0', '3 0 4 0 1', '3 0 4 0 0', '2 0 3 0 1'];
  const cwd = folderOf({
    'a.map': 'type octile\nheight 1\nwidth 5\nmap\nWWW..',
    'a.scen': ['version 1', ...lines.map((line) => `0 a.map 5 1 ${line}`)].join('\n'),
  });
  expect(breachway('scen a.scen', { cwd }).stdout).toMatch(/^line 6: .*\nline 7: .*\n4 of 6 scenarios match/);
});

test('a closed pipe is no crash', async () => {
  const child = spawn(process.execPath, [CLI, 'field', '-', '--from', '0,0', '--json']);
  child.stdin.end(`${'#'.repeat(600)}\n`.repeat(600));
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect([status, stderr]).toEqual([0, '']);
});

test.each(['route', 'alternatives', 'trade-offs', 'field', 'corridor', 'connect', 'matrix', 'judge', 'scen'])(
  'the first example of %s --help runs',
  (name) => {
    const [, example] = /^ {2}breachway (.*)$/m.exec(breachway(`${name} --help`).stdout);
    expect(breachway(example.replaceAll("'", ''))).toMatchObject({ status: 0, stderr: '' });
  },
);

test('--size is for a square unit, whose own sums go on its line', () => {
  const input = 'S.#..\n..#..\n..*..';
  expect(json('route - --from S --to 3,0 --size 2', input).opened).toHaveLength(2);
  expect(json('field - --from S --size 2', input).cost.slice(0, 5)).toEqual([0, 2, 2, 2, null]);
  expect(breachway('route - --from S --to 2,0 --size 3', { input }).stderr).toMatch(
    /no way .* a unit of 3 x 3/,
  );
  expect(breachway('field - --from S --size 3', { input }).stderr).toMatch(/3 x 3 does not fit at S/);
  expect(breachway('route - --from S --to 3,0 --size 2 --straighten', { input }).status).toBe(2);

  const cwd = folderOf({ 'a.asc': 'ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 1 1\n5 5 5\n' });
  breachway(
    'route a.asc --crs EPSG:32631 --lengths map --from 0.5,1.5 --to 1.5,1.5 --size 2 --out a.geojson',
    { cwd },
  );
  expect(JSON.parse(readFileSync(join(cwd, 'a.geojson'), 'utf8')).features[0].properties.cost).toBe(5);
});
