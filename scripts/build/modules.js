// Bundles the entries as ES modules, with every package that they use, so that users install nothing else.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';
import { build } from 'esbuild';
import { minify } from 'terser';
import { licencesOf } from './licences.js';
import { CORE, shortNamesPlugin } from './short-names.js';

/** An ES module has no `require`, which CommonJS packages use for Node's own modules. */
const builtins = {
  name: 'builtins',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[a-z]/ }, ({ path, kind }) =>
      kind === 'require-call' && isBuiltin(path) ? { path, namespace: 'builtin' } : null,
    );
    onLoad({ filter: /^/, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule('${path}');`,
    }));
  },
};

/** Parts of packages that we never reach, but that esbuild cannot prove unused. */
const unreached = {
  name: 'unreached',
  setup({ onResolve, onLoad }) {
    const leaveOut = (filter, importers) =>
      onResolve({ filter }, ({ importer }) =>
        importers.test(importer) ? { path: 'nothing', namespace: 'unreached' } : null,
      );
    // These decoders would bring a second inflater and a second zstd decoder.
    leaveOut(/^\.\/(deflate|jpeg|lerc|lzw|webimage|zstd)\.js$/, /geotiff.dist-module.compression/);
    // We unzip and project shapefiles ourselves.
    leaveOut(/^(but-unzip|proj4)$/, /node_modules.shpjs/);
    onLoad({ filter: /^/, namespace: 'unreached' }, () => ({ contents: '', loader: 'empty' }));
  },
};

/** Tables with no code, which the command need not have a copy of. */
const TABLES = /(crs.tables|crs.heights|zstd.binary)\.ts$/;

const WHOLE_NAMES = '?whole';

/** Gives the command a copy of the source of its own, with whole names, since it reaches far into the core. */
const ownCopy = {
  name: 'own-copy',
  setup({ onResolve, onLoad }) {
    onLoad({ filter: /\.ts$/ }, ({ path, suffix }) =>
      suffix === WHOLE_NAMES ? { contents: readFileSync(path), loader: 'ts', pluginData: WHOLE_NAMES } : null,
    );
    onResolve({ filter: /^\./ }, ({ path, kind, resolveDir, pluginData }) => {
      const file = resolve(resolveDir, path).replace(/\.js$/, '.ts');
      const isCommand = kind === 'entry-point' ? /src.cli/.test(file) : pluginData === WHOLE_NAMES;
      return isCommand && !TABLES.test(file) ? { path: file, suffix: WHOLE_NAMES, sideEffects: false } : null;
    });
  },
};

/** Puts the kernels' text at the start of a user's bundle, where it shares none of gzip's blocks with much code. */
const kernelsFirst = {
  name: 'kernels-first',
  setup({ onLoad }) {
    onLoad({ filter: /src.base.checks\.ts$/ }, ({ path }) => ({
      contents: `export * from '../search/engines/binary.js';\n${readFileSync(path, 'utf8')}`,
      loader: 'ts',
    }));
  },
};

/** Rewrites a chunk of the core as Terser would, which then gzips smaller. Inlining could slow it. */
async function compressed(text) {
  const compress = {
    inline: false,
    pure_getters: true,
    keep_fargs: false,
    lhs_constants: false,
    sequences: false,
    reduce_funcs: false,
    passes: 2,
    unsafe: true,
    keep_infinity: true,
    ecma: 2022,
  };
  return (
    await minify(text, {
      module: true,
      compress,
      mangle: false,
      format: { beautify: true, preserve_annotations: true, comments: /^ (src|node_modules)\// },
    })
  ).code;
}

/** Writes `dist/NAME.js` for each entry, the chunks that they share, and the packages' licences. */
export async function buildModules(entries) {
  // Node loads a few chunks much sooner than a hundred small modules.
  const { outputFiles, metafile } = await build({
    write: false,
    metafile: true,
    entryPoints: entries,
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    // This inlines constants, which the searches' inner loops would otherwise load from memory.
    minifySyntax: true,
    plugins: [builtins, unreached, ownCopy, kernelsFirst, shortNamesPlugin()],
    platform: 'node',
    // Its build for Node starts by loading worker threads, which we do not use and a browser lacks.
    alias: { fflate: 'fflate/browser' },
    // An ES module has none. write-file-atomic only mixes it, with the process id, into a temporary name.
    define: { __filename: 'undefined' },
    mainFields: ['module', 'main'],
    format: 'esm',
    target: 'es2022',
    logLevel: 'warning',
  });
  const isCore = (path) =>
    Object.keys(metafile.outputs[relative('.', path).replaceAll(sep, '/')].inputs).some(
      (input) => CORE.test(input.slice('src/'.length)) && /^src.*\.ts$/.test(input),
    );
  // The chunks have no side effects, so importing one for nothing would only make users' bundlers warn.
  for (const { path, text } of outputFiles) {
    mkdirSync(dirname(path), { recursive: true });
    const code = text.replace(/^import "\.[^"]+";\n/gm, '');
    writeFileSync(path, isCore(path) ? await compressed(code) : code, {
      mode: text.startsWith('#!') ? 0o755 : 0o644,
    });
  }
  // `open` looks beside its own chunk for this script, which starts a browser on Linux.
  copyFileSync('node_modules/open/xdg-open', 'dist/chunks/xdg-open');

  const bundled = Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .map(([file]) => file);
  writeFileSync('dist/licenses.txt', licencesOf(bundled));
}
