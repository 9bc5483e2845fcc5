// Builds what stands alone in one file: the main entry, for those who cannot load an ES module, and the judge.
import { build } from 'esbuild';

/** Writes `dist/index.cjs` for `require`, and `dist/breachway.min.js` for a script tag. */
export async function buildStandalone(entry) {
  const shared = { entryPoints: [entry], bundle: true, target: 'es2022', logLevel: 'warning' };
  await Promise.all([
    build({ ...shared, outfile: 'dist/index.cjs', format: 'cjs', minifySyntax: true }),
    build({ ...shared, outfile: 'dist/breachway.min.js', globalName: 'breachway', minify: true }),
  ]);
}

/** Writes `dist/judge.cjs`, with as little for Node to parse as can be. Its packages are among the command's. */
export async function buildJudge(entry) {
  await build({
    entryPoints: [entry],
    outfile: 'dist/judge.cjs',
    bundle: true,
    minify: true,
    platform: 'node',
    // The judge writes no file.
    external: ['write-file-atomic'],
    target: 'es2022',
    logLevel: 'warning',
  });
}
