// `seal` and `regions` in the built package.
import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

const bundleOf = (names) =>
  buildSync({
    stdin: { contents: `export { ${names} } from 'breachway';`, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    write: false,
  }).outputFiles[0].text;

test('a bundle that finds routes has nothing of seal or regions', () => {
  const own = [
    'essentialDirections',
    'Augmenter',
    'CellGraph',
    'Residual',
    'StepFlows',
    'minimum cut',
    'BlockTree',
    'Labelling',
    'PageParts',
    'DisjointSets',
    'directionsWith',
  ];
  const [routes, all] = [bundleOf('Grid, route'), bundleOf('seal, regions')];
  expect(own.filter((name) => !all.includes(name))).toEqual([]);
  expect(own.filter((name) => routes.includes(name))).toEqual([]);
});

test('seal holds under 60 bytes a cell, even where flow fills the grid', () => {
  const program = `
    import { Grid, seal } from 'breachway';
    const [width, height] = [120, 120];
    const grid = new Grid({ width, height });
    const price = Float64Array.from({ length: width * height }, (_, index) => 1 + (Math.floor(1e4 * Math.abs(Math.sin(index))) % 9));
    const [left, right] = [0, width - 1].map((x) => Array.from({ length: height }, (_, y) => ({ x, y })));
    const held = () => (gc(), gc(), process.memoryUsage().arrayBuffers);
    const before = held();
    let [reports, most] = [0, 0];
    seal(grid, left, right, { price, onProgress: () => reports++ % 2 === 0 && (most = Math.max(most, held())) });
    console.log((most - before) / width / height);`;
  const bytes = Number(execFileSync(process.execPath, ['--expose-gc', '--input-type=module', '-e', program]));
  expect(bytes).toBeGreaterThan(40);
  expect(bytes).toBeLessThan(60);
});
