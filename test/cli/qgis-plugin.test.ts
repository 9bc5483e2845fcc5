// What needs no QGIS. `npm run test:qgis` runs the plugin in QGIS itself.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { createProgram } from '../../src/cli/program.js';
import { algorithmsOf } from '../../src/cli/qgis/algorithms.js';
import { among, CLI, folderOf } from './support.js';

const commandIn = (program, name) => program.commands.find((command) => command.name() === name);
const parametersOf = (program, name) => algorithmsOf(program).find((each) => each.name === name).parameters;

const NOT_IN_A_DIALOG = 'json picture-size part format friction legend stagger solid-layer solid-property';
const COMMANDS = 'route alternatives trade-offs field corridor connect matrix seal surface'.split(' ');

test('each command that takes a raster is an algorithm', () => {
  expect(algorithmsOf(createProgram('0')).map(({ name }) => name)).toEqual(COMMANDS);
});

test.each(COMMANDS)(
  'every option of %s is in its dialog, and so is each file that a GIS can take',
  (name) => {
    const program = createProgram('0');
    const { options } = commandIn(program, name);
    const [, ...parameters] = parametersOf(program, name);
    const wanted = options.filter(
      (option) => !option.hidden && !NOT_IN_A_DIALOG.split(' ').includes(option.name()),
    );
    expect([...new Set(parameters.map(({ flag }) => flag))]).toEqual(wanted.map(({ long }) => long));

    const names = parameters.map((parameter) => parameter.name);
    expect(names).toEqual([...new Set(names)]);
    expect(parameters.filter(({ parent }) => parent !== undefined && !names.includes(parent))).toEqual([]);

    const extensionsIn = (text) => text.match(/\.(tif|geojson|csv)/g).sort();
    const labels = parameters.filter(({ flag }) => flag === '--out').map(({ label }) => label);
    expect(extensionsIn(labels.join())).toEqual(
      extensionsIn(options.find(({ long }) => long === '--out').description),
    );
  },
);

test('a new option appears by itself, unless it names a file of an unknown kind', () => {
  const program = createProgram('0');
  const route = commandIn(program, 'route').option('--detour <distance>', 'how far to stray (default: 0)');
  expect(parametersOf(program, 'route').at(-1)).toMatchObject({
    name: 'DETOUR',
    kind: 'number',
    label: 'How far to stray (--detour)',
  });
  route.option('--wind <file>', 'the wind');
  expect(() => algorithmsOf(program)).toThrow('route --wind <file>');
});

test('the zip is one folder, with the Python and the paths of this installation', () => {
  const { run, read } = among({});
  expect(run('qgis-plugin plugin.zip')).toMatchObject({ status: 0, stderr: '' });
  const files = unzipSync(read('plugin.zip'));
  for (const name of readdirSync('qgis-plugin').filter((name) => name.endsWith('.py'))) {
    expect(strFromU8(files[`breachway/${name}`])).toBe(readFileSync(`qgis-plugin/${name}`, 'utf8'));
  }
  expect(strFromU8(files['breachway/metadata.txt'])).toMatch(/^version=\d+\.\d+/m);
  expect(JSON.parse(strFromU8(files['breachway/installation.json']))).toMatchObject({
    node: process.execPath,
    command: CLI,
  });
  expect(run('qgis-plugin plugin')).toMatchObject({
    status: 2,
    stderr: 'breachway: plugin: for a plugin, the extension must be .zip\n',
  });
});

describe('the plugin running a command', () => {
  /** Prints what QGIS would be told. It cancels at the first progress, if it is asked to. */
  const HOST = `
import json, pathlib, sys
import process
process.GRACE = 0.3
told = []
class Feedback:
    def isCanceled(self): return sys.argv[1] == "cancel" and 5 in told
    setProgress = setProgressText = pushWarning = lambda self, what: told.append(what)
try:
    told.append(process.run(sys.argv[2:], pathlib.Path.cwd(), Feedback()))
except process.Failure as failure:
    told.append({"failure": str(failure)})
print(json.dumps(told))`;

  function told(words, { cancel = false, cwd = folderOf({}) } = {}) {
    const env = { ...process.env, PYTHONPATH: resolve('qgis-plugin') };
    const host = ['-B', '-c', HOST, cancel ? 'cancel' : 'wait', process.execPath, ...words];
    return JSON.parse(spawnSync('python3', host, { cwd, env, encoding: 'utf8' }).stdout);
  }

  test('passes on its progress, and makes its last line the error', () => {
    const said = told([
      CLI,
      'route',
      resolve('examples/valley.tif'),
      '--from=0,0',
      '--to=1,1',
      '--skip-unreachable',
    ]);
    expect(said).toContain('Reading');
    expect(said.slice(-2)).toEqual([
      'skipped 0,0, which is off the map',
      { failure: '--from: every place was skipped' },
    ]);
  });

  test('tells a crash from an error', () => {
    expect(told(['-e', 'console.error("trace"); process.exit(70)'])).toEqual([
      'trace',
      { failure: 'Breachway stopped unexpectedly, with exit code 70' },
    ]);
  });

  test('cancels by SIGTERM, and then ends a process that stays', () => {
    const cwd = folderOf({});
    const script = `
      process.on('SIGTERM', () => fs.writeFileSync('asked', ''));
      console.error('progress: 5% searching');
      setTimeout(() => fs.writeFileSync('finished', ''), 20000);`;
    expect(told(['-e', script], { cancel: true, cwd })).toEqual([5, 'Searching', []]);
    expect(readdirSync(cwd)).toEqual(['asked']);
  });
});
