// Builds the playground. It has licence files of its own, because its folder can be hosted alone.
import { build } from 'vite';
import { licencesOf } from './licences.js';

/** Vite's own `build.license` leaves out a worker's packages. */
function licences(fileName) {
  return {
    name: 'licences',
    generateBundle(_, bundle) {
      const files = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
      this.emitFile({ type: 'asset', fileName, source: licencesOf(files) });
    },
  };
}

/** Writes `dist/playground`. */
export async function buildPage() {
  await build({
    root: 'playground',
    logLevel: 'warn',
    plugins: [licences('page.licenses.txt')],
    worker: { plugins: () => [licences('worker.licenses.txt')] },
  });
}
