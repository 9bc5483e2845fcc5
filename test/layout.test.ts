import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

/** Lowest first. */
const LAYERS = [
  ['base'],
  ['grid'],
  ['steps'],
  ['search'],
  ['queries'],
  ['connect'],
  ['geo'],
  ['formats', 'draw'],
  ['contest', 'raster'],
  ['index.ts'],
  ['cli'],
];
const layerOf = (path) =>
  LAYERS.findIndex((names) => names.includes(path.split(/[\\/]/)[0].replace('.js', '.ts')));

test('imports point down the layers, never up', () => {
  const upward = readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) =>
      Array.from(
        readFileSync(join('src', file), 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g),
        ([, path]) => join(dirname(file), path),
      )
        .filter((imported) => layerOf(imported) > layerOf(file))
        .map((imported) => `${file} imports ${imported}`),
    );
  expect(upward).toEqual([]);
});

const bundle = (contents) =>
  buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  });

test('the main entry bundles for a browser with no dependency', () => {
  const inputs = Object.keys(bundle("export * from 'breachway';").metafile.inputs);
  expect(inputs.filter((input) => !input.startsWith('dist/'))).toEqual(['<stdin>']);
});

test('Grid and route come to under 44 kB gzipped, kernel included', () => {
  const { outputFiles, warnings } = bundle("export { Grid, route } from 'breachway';");
  expect(warnings).toEqual([]);
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(44_000);
});

test.each(['movingai', 'raster', 'tiled', 'vector'])('breachway/%s bundles for a browser', (entry) => {
  expect(bundle(`export * from 'breachway/${entry}';`).errors).toEqual([]);
});
