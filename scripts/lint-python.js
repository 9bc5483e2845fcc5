// Lints all the Python with Ruff, and checks the layout of the plugin's. With --write, it lays those files out.
// `npm run lint` gives Node --liftoff-only, since optimising Ruff takes ten times as long as running it.
import { readFileSync, writeFileSync } from 'node:fs';
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { globSync } from 'tinyglobby';

const ruff = new Workspace(
  {
    'line-length': 110,
    // That of QGIS 3.22 on Windows.
    'target-version': 'py39',
    lint: { select: ['E', 'W', 'F', 'B', 'UP', 'C4', 'RET'], ignore: ['E501', 'E731'] },
  },
  PositionEncoding.Utf16,
);

for (const file of globSync('**/*.py', { ignore: ['node_modules', 'dist'] })) {
  const text = readFileSync(file, 'utf8');
  const formatted = file.includes('qgis') ? ruff.format(text) : text;
  const faults = ruff
    .check(text)
    .map(({ code, message, start_location: { row } }) => `${file}:${row}: ${code} ${message}`);
  if (formatted !== text) {
    if (process.argv.includes('--write')) writeFileSync(file, formatted);
    else faults.push(`${file}: run node scripts/lint-python.js --write to lay it out`);
  }
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exitCode = 1;
}
