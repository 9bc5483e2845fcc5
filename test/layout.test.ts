import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

/** Lowest first. */
const LAYERS = [
  ['base'],
  ['grid'],
  ['steps'],
  ['search'],
  ['walk'],
  ['queries'],
  ['connect'],
  ['explain', 'geo'],
  ['formats', 'draw'],
  ['contest', 'raster'],
  ['index.ts', 'large'],
  ['cli'],
];

const folderOf = (file) => file.split('/')[0];
const layerOf = (file) => LAYERS.findIndex((names) => names.includes(folderOf(file)));

/** The files that each file of src imports, for their values or only for their types. */
const IMPORTS = new Map(
  readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => file.replaceAll('\\', '/'))
    .map((file) => [
      file,
      Array.from(
        readFileSync(`src/${file}`, 'utf8').matchAll(/(?:from |import ?\(?)'(\.[^']+)\.js'/g),
        ([, path]) => posix.join(posix.dirname(file), `${path}.ts`),
      ),
    ]),
);

/** A circle for each import that leads back to a file on the trail of a depth-first search. */
function circlesIn(imports) {
  const circles = [];
  const done = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file]);
    else if (!done.has(file)) {
      for (const imported of imports.get(file) ?? []) visit(imported, [...trail, file]);
      done.add(file);
    }
  };
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

test('every folder is in a layer', () => {
  expect([...IMPORTS.keys()].filter((file) => layerOf(file) < 0)).toEqual([]);
});

test('imports point down the layers, never up', () => {
  const upward = [...IMPORTS].flatMap(([file, imports]) =>
    imports
      .filter((imported) => layerOf(imported) > layerOf(file))
      .map((imported) => `${file} imports ${imported}`),
  );
  expect(upward).toEqual([]);
});

test('no imports go round in a circle', () => {
  const ring = new Map(Object.entries({ a: ['b', 'c'], b: ['c'], c: ['d'], d: ['b'] }));
  expect(circlesIn(ring)).toEqual([['b', 'c', 'd', 'b']]);

  const circles = circlesIn(IMPORTS);
  expect(circles.map((circle) => circle.join(' > '))).toEqual([]);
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
