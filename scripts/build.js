// Builds dist/: the library, the command, their types and the playground.
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { build } from 'esbuild';
import { build as buildPage } from 'vite';
import './build-kernel.js';

const entries = {
  index: 'src/index.ts',
  cli: 'src/cli/main.ts',
  'matrix-worker': 'src/cli/matrix/worker.ts',
  movingai: 'src/formats/movingai/index.ts',
  raster: 'src/formats/raster/index.ts',
  tiled: 'src/formats/tiled/index.ts',
  vector: 'src/formats/vector/index.ts',
};

/** Every run of the command needs these, and loading them file by file takes longer than most answers. */
const INLINED = ['commander', '@exodus/bytes'];

/** The same holds for every raster that is read, in the command or in code. Only what we call of them is kept. */
const INLINED_FOR_RASTERS = [
  'geotiff',
  '@petamoriken/float16',
  'xml-utils',
  'pako',
  'proj4',
  'mgrs',
  'wkt-parser',
  '@rgrove/parse-xml',
  'fflate',
];

/** We use about 1 MB of the 47 that these take, so users get that part and do not install them. */
const INLINED_FOR_VECTORS = ['ol', 'sql.js'];

const INLINED_EVERYWHERE = [...INLINED_FOR_RASTERS, ...INLINED_FOR_VECTORS];

const packages = {
  name: 'packages',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[@a-z][^\\]*$/ }, ({ path, kind, importer }) => {
      if (kind === 'require-call') return { path, namespace: 'builtin' };
      const forCommand = /^src.cli|node_modules/.test(relative('.', importer));
      const names = forCommand ? [...INLINED, ...INLINED_EVERYWHERE] : INLINED_EVERYWHERE;
      const inlined = names.some((name) => path.startsWith(name));
      return inlined || kind === 'entry-point' ? null : { external: true };
    });
    // An ES module has no `require`, which commander uses for Node's own modules.
    onLoad({ filter: /^/, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule('${path}');`,
    }));
  },
};

rmSync('dist', { recursive: true, force: true });

// Bundled, because Node loads a few chunks much sooner than a hundred small modules.
const { outputFiles } = await build({
  write: false,
  entryPoints: entries,
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  // This inlines constants, which the searches' inner loops would otherwise load from memory.
  minifySyntax: true,
  plugins: [packages],
  platform: 'node',
  // Its build for Node starts by loading worker threads, which we do not use and a browser lacks.
  alias: { fflate: 'fflate/browser' },
  mainFields: ['module', 'main'],
  format: 'esm',
  target: 'es2022',
  logLevel: 'warning',
});
// The chunks have no side effects, so importing one for nothing would only make users' bundlers warn.
for (const { path, text } of outputFiles) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text.replace(/^import "[^"]+";\n/gm, ''), {
    mode: text.startsWith('#!') ? 0o755 : 0o644,
  });
}
const licences = [...INLINED, ...INLINED_EVERYWHERE].map((name) => {
  const file = readdirSync(`node_modules/${name}`).find((entry) => /^license/i.test(entry));
  return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, 'utf8')}`;
});
writeFileSync('dist/cli.licenses.txt', licences.join('\n\n'));
execSync('npx tsc --noEmit false --noCheck --declaration --emitDeclarationOnly --outDir dist/types', {
  stdio: 'inherit',
});
await buildPage({ root: 'playground', logLevel: 'warn' });
