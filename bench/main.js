// npm run bench [-- SUITE[:PART,...]...] [-- FILE.scen... WORLD.gpkg]
// A suite is a script in suites/ that prints its tables. With none named, all run.
// npm run bench -- against REF compares the headline rows with those of a commit.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { buildSync } from 'esbuild';

const suites = readdirSync('bench/suites').map((file) => file.replace('.ts', ''));
const files = process.argv.slice(2).filter((word) => word.includes('.'));
const named = process.argv.slice(2).filter((word) => !word.includes('.'));

// Compiled ahead, so that what is timed runs on plain Node, with no loader.
buildSync({
  entryPoints: [
    'bench/suites/*.ts',
    'bench/gis/one-field.ts',
    'bench/weighted/one-query.ts',
    'bench/against/against.ts',
    'bench/against/runner.ts',
  ],
  entryNames: '[name]',
  outdir: 'bench/built',
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
});

console.log(`Node ${process.version} on ${process.arch}, ${cpus().length} cores`);
if (process.argv[2] === 'against') {
  const words = ['bench/built/against.js', ...process.argv.slice(3)];
  process.exit(spawnSync(process.execPath, words, { stdio: 'inherit' }).status ?? 1);
}
for (const word of named.length > 0 ? named : suites) {
  const [suite, parts = ''] = word.split(':');
  if (!suites.includes(suite)) throw new Error(`no suite "${suite}"; there are ${suites.join(', ')}`);
  // A process each, so that none inherits another's heap or compiled code.
  const { status } = spawnSync(process.execPath, [`bench/built/${suite}.js`, ...files], {
    stdio: 'inherit',
    env: { ...process.env, PARTS: parts },
  });
  if (status !== 0) process.exitCode = 1;
}
