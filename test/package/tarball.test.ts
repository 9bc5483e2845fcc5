// Tries the packed tarball as its users do, in a project that has nothing else installed.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { answer, inChromium } from '../playground/support.js';
import { install, run } from './support.js';

const project = mkdtempSync(join(tmpdir(), 'breachway-package-'));
const installed = join(project, 'node_modules/breachway');
const command = join(project, 'node_modules/.bin/breachway');

const read = (file: string): string => readFileSync(join(installed, file), 'utf8');
const write = (file: string, text: string): void => writeFileSync(join(project, file), text);
const node = (...words: string[]): Promise<string> => run(project, process.execPath, ...words);
const tool = (name: string, ...words: string[]): Promise<string> =>
  run(project, resolve('node_modules/.bin', name), ...words);

/** An expression whose value is 2, given the main entry as `breachway`. It runs on the kernel. */
const TWO_DOORS = `breachway.route(
  breachway.parseMap('.#.#.').grid, { x: 0, y: 0 }, { x: 4, y: 0 }, { engine: 'bitboard' }).cost`;

let unpackedSize: number;
beforeAll(async () => {
  ({ unpackedSize } = await install(project));
}, 60_000);
afterAll(() => rmSync(project, { recursive: true }));

describe('what is installed', () => {
  const scripts = (): string[] =>
    readdirSync(join(installed, 'dist'), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.js'))
      .map((file) => read(`dist/${file}`));
  /** esbuild heads each file in a bundle with its path. */
  const bundled = (): string[] => [
    ...new Set(scripts().flatMap((text) => text.match(/(?<=^\/\/ node_modules\/)(@[^/]+\/)?[^/]+/gm) ?? [])),
  ];

  test('is one package of under 8 MB', () => {
    expect(readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.')).toEqual([
      'breachway',
    ]);
    expect(unpackedSize).toBeLessThan(8e6);
  });

  test('has one inflater and one zstd decoder', () => {
    expect(bundled().filter((name) => /flate|pako|zip|zstd/.test(name))).toEqual(['fflate']);
    expect(scripts().filter((text) => text.includes('// src/formats/zstd/binary.ts'))).toHaveLength(1);
  });

  test('has the licence of all that is bundled', () => {
    const named = (file: string): string[] => read(file).match(/(?<=^={80}\n)\S+(?= .*\n={80}$)/gm);
    expect(named('dist/licenses.txt').sort()).toEqual([...bundled(), 'zstddec'].sort());
    expect(named('dist/playground/page.licenses.txt')).toContain('fflate');
  });

  test("has all that the README's links and pictures lead to", () => {
    const targets = read('README.md').match(/(?<=\]\()(?!http)[^)#]+/g);
    expect(targets.filter((target) => !existsSync(join(installed, target)))).toEqual([]);
  });

  test('has the script that starts a browser on Linux, ready to run', () => {
    expect(statSync(join(installed, 'dist/chunks/xdg-open')).mode & 0o100).toBe(0o100);
  });
});

describe('the library', () => {
  test('is the same by require as by import, so that the formats can share its grids', async () => {
    write(
      'both.cjs',
      `const breachway = require('breachway');
      import('breachway').then(({ Grid }) => console.log(${TWO_DOORS}, Grid === breachway.Grid));`,
    );
    expect(await node('both.cjs')).toBe('2 true\n');
  });

  test("loads under Jest's default set-up", async () => {
    write(
      'doors.test.js',
      `const breachway = require('breachway');
      test('two doors', () => expect(${TWO_DOORS}).toBe(2));`,
    );
    const report = await tool('jest', '--json', '--cacheDirectory', join(project, 'cache'));
    expect(JSON.parse(report)).toMatchObject({ success: true, numPassedTests: 1 });
  });

  test('has types that resolve under node16 from both kinds of module, and agree', async () => {
    write(
      'common.cts',
      `import { Grid, route } from 'breachway';
      export const grid: Grid = new Grid({ width: 2, height: 1 });
      // @ts-expect-error A place is not a number.
      route(grid, 0, 1);`,
    );
    write(
      'module.mts',
      `import { type Grid, route } from 'breachway';
      import { parseTiled } from 'breachway/tiled';
      import { grid } from './common.cjs';
      export * as movingai from 'breachway/movingai';
      export * as raster from 'breachway/raster';
      export * as vector from 'breachway/vector';
      import * as all from 'breachway';
      import * as movingai from 'breachway/movingai';
      import * as raster from 'breachway/raster';
      import * as tiled from 'breachway/tiled';
      import * as vector from 'breachway/vector';
      // The name of each option, of any function, that cannot be set to undefined.
      type Strict<T> = T extends ArrayLike<unknown> | ArrayBufferLike | Function | { type: string } ? never : T extends object
        ? { [K in keyof T]-?: {} extends Pick<T, K> ? ({ [P in K]: undefined } extends Pick<T, K> ? never : K) : never }[keyof T] : never;
      type StrictIn<M> = { [N in keyof M]: M[N] extends (...given: infer A) => unknown ? (Strict<A[number]> extends never ? never : [N, Strict<A[number]>]) : never }[keyof M];
      type Found = Strict<all.GridOptions | all.Link | all.CellWithElevation>
        | StrictIn<typeof all> | StrictIn<typeof movingai> | StrictIn<typeof raster> | StrictIn<typeof tiled> | StrictIn<typeof vector>;
      export const none = (found: Found): never => found;
      export const grids: Grid[] = [grid, parseTiled('').grid];
      // @ts-expect-error A place is not a number.
      route(grid, 0, 1);`,
    );
    const compilerOptions = {
      module: 'node16',
      lib: ['es2022'],
      types: [],
      strict: true,
      exactOptionalPropertyTypes: true,
      noEmit: true,
    };
    write('tsconfig.json', JSON.stringify({ compilerOptions, files: ['module.mts'] }));
    expect(await tool('tsc')).toBe('');
  });
});

describe('the command', () => {
  const breachway = (words: string): Promise<string> => run(installed, command, ...words.split(' '));

  test.each([
    'judge jailbreak examples/jailbreak.txt',
    'route examples/keep.tmx --from Spawn --to Chest --out ../../keep.png',
    'field examples/valley.tif --from examples/valley-sites.zip --out ../../valley.tif',
    'matrix examples/valley.tif --at examples/valley-sites.gpkg --threads 2',
  ])('runs %s', async (words) => {
    expect(await breachway(words)).toMatch(/\d/);
  });
});

inChromium(
  'in a browser',
  (visit) => {
    /** A page of the user's own, on a site that serves their project. */
    async function pageOf(html: string) {
      const page = await visit();
      await page.route('**/site/**', (route) =>
        route.fulfill({ path: join(project, route.request().url().split('/site/')[1]) }),
      );
      write('index.html', `<!doctype html><link rel="icon" href="data:,">${html}`);
      await page.goto(`${new URL(page.url()).origin}/site/index.html`);
      return page;
    }

    test('the playground answers', async () => {
      expect(await answer(await visit())).toMatch(/\d/);
    });

    test('a plain script tag gives the library', async () => {
      const page = await pageOf('<script src="node_modules/breachway/dist/breachway.min.js"></script>');
      expect(await page.evaluate(TWO_DOORS)).toBe(2);
    });

    test('the formats read their files', async () => {
      const page = await pageOf('');
      const results = await page.evaluate(`(async () => {
        const load = (entry) => import('./node_modules/breachway/dist/' + entry + '.js');
        const example = (name) => fetch('node_modules/breachway/examples/' + name);
        const bytes = async (name) => (await example(name)).arrayBuffer();
        const text = async (name) => (await example(name)).text();
        const [raster, tiled, vector] = await Promise.all(['raster', 'tiled', 'vector'].map(load));
        const valley = await raster.readGeoTiff(await bytes('valley.tif'));
        const tileset = await text('keep.tsx');
        return [
          tiled.parseTiled(await text('keep.tmx'), { readFile: () => tileset }).grid.width,
          raster.readPlaces(valley, await vector.readGeoPackage(await bytes('valley-sites.gpkg'))).length,
          vector.readZippedShapefile(await bytes('valley-sites.zip')).features.length,
          vector.readCsv('x,y\\n1,2').features.length,
        ];
      })()`);
      expect(results).toEqual([9, 8, 8, 1]);
    });
  },
  command,
);
