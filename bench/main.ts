// npm run bench [-- SUITE...] [-- FILE.scen...]
// A suite is a script in suites/ that prints its tables. With none named, all run.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const suites = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace('.ts', ''));
const files = process.argv.slice(2).filter((word) => word.includes('.'));
const named = process.argv.slice(2).filter((word) => !word.includes('.'));
const unknown = named.find((name) => !suites.includes(name));
if (unknown !== undefined) throw new Error(`no suite "${unknown}"; there are ${suites.join(', ')}`);

console.log(`Node ${process.version} on ${process.arch}, ${cpus().length} cores`);
for (const suite of named.length > 0 ? named : suites) {
  // A process each, so that none inherits another's heap or compiled code.
  const path = fileURLToPath(new URL(`suites/${suite}.ts`, import.meta.url));
  const { status } = spawnSync(process.execPath, [...process.execArgv, path, ...files], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
