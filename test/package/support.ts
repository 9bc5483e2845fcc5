import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** What a program prints. If it fails, the error has all of its output. */
export async function run(cwd: string, program: string, ...words: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, words, { cwd })).stdout;
  } catch (error) {
    throw new Error(error.message + error.stdout);
  }
}

/**
 * Packs what is built, and installs the tarball in `project` with no network. Returns npm's account of it.
 *
 * It packs a copy that has no scripts: npm would run `prepare`, which empties dist/ under the other tests.
 */
export async function install(project: string): Promise<{ unpackedSize: number }> {
  const copy = join(project, 'copy');
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  mkdirSync(copy);
  for (const name of [...manifest.files, 'README.md', 'LICENSE']) {
    cpSync(name, join(copy, name), { recursive: true });
  }
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const offline = ['--offline', '--no-audit', '--no-update-notifier', '--cache', join(project, 'cache')];
  const [packed] = JSON.parse(await run(copy, 'npm', 'pack', '--json', ...offline));
  writeFileSync(join(project, 'package.json'), '{ "name": "game" }');
  await run(project, 'npm', 'install', join(copy, packed.filename), ...offline);
  return packed;
}
