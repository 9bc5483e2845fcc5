// The licences of the packages in a bundle.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ZSTD_COPY, ZSTD_SOURCE } from './zstd.js';

const RULE = '='.repeat(80);

/** One text for all the packages that `files` belong to. Throws if one of them has no licence to be found. */
export function licencesOf(files) {
  const sources = files.map((file) => (file.endsWith(ZSTD_COPY) ? ZSTD_SOURCE : file));
  const folders = new Set(sources.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  return [...folders].sort().map(entryOf).join('\n');
}

function entryOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = textsIn(folder, /^(licen[cs]e|copying|notice)/i);
  const texts = files.length > 0 ? files : textsFromReadme(folder, license);
  return `${RULE}\n${name} ${version}\n${RULE}\n\n${texts.join('\n\n')}\n`;
}

/** A few packages have no file for their licence, and end their README with it. */
function textsFromReadme(folder, license) {
  const [readme = ''] = textsIn(folder, /^readme\.md$/i);
  const start = readme.search(/^#* *licen[cs](e|ing)\b/im);
  if (start < 0) throw new Error(`${folder} is bundled, but states no licence`);
  const notice = readme.slice(start);
  // Apache's notice only points to its terms, and those ask for a copy of themselves.
  if (license === 'Apache-2.0') return [notice, readFileSync('scripts/build/apache-2.0.txt', 'utf8')];
  return [notice];
}

function textsIn(folder, pattern) {
  return readdirSync(folder)
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8').trim());
}
