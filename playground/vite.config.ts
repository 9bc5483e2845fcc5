import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

/** Ships the licences of the packages in a bundle. Vite's own `build.license` leaves out a worker's. */
function licences(fileName: string): Plugin {
  return {
    name: 'licences',
    generateBundle(_, bundle): void {
      const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
      const folders = new Set(modules.flatMap((id) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? []));
      const texts = [...folders].flatMap((folder) =>
        readdirSync(folder)
          .filter((name) => /^licen[cs]e/i.test(name))
          .map((name) => `${basename(folder)}\n\n${readFileSync(join(folder, name), 'utf8')}`),
      );
      this.emitFile({ type: 'asset', fileName, source: texts.join('\n\n') });
    },
  };
}

export default defineConfig({
  // Relative addresses let the page be served from any folder of any host.
  base: './',
  build: { outDir: '../dist/playground', emptyOutDir: true, modulePreload: false, target: 'es2022' },
  plugins: [licences('page.licenses.txt')],
  worker: { format: 'es', plugins: () => [licences('worker.licenses.txt')] },
});
