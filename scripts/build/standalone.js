// Builds the main entry, which uses no package, for those who cannot load an ES module.
import { build } from 'esbuild';

/** Writes `dist/index.cjs` for `require`, and `dist/breachway.min.js` for a script tag. */
export async function buildStandalone(entry) {
  const shared = { entryPoints: [entry], bundle: true, target: 'es2022', logLevel: 'warning' };
  await Promise.all([
    build({ ...shared, outfile: 'dist/index.cjs', format: 'cjs', minifySyntax: true }),
    build({ ...shared, outfile: 'dist/breachway.min.js', globalName: 'breachway', minify: true }),
  ]);
}
