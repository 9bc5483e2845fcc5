import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { figure, table } from '../support/report.js';

const IMPORTS = [
  "{ Grid, route } from 'breachway'",
  "* from 'breachway'",
  "{ parseTiled } from 'breachway/tiled'",
];

export function bundle(): void {
  const rows = IMPORTS.map((names) => {
    const [{ contents }] = buildSync({
      stdin: { contents: `export ${names};`, resolveDir: process.cwd() },
      bundle: true,
      minify: true,
      platform: 'browser',
      format: 'esm',
      write: false,
    }).outputFiles;
    const size = ({ length }: Uint8Array): string => `${figure(length / 1000)} kB`;
    return { import: `\`${names}\``, minified: size(contents), gzipped: size(gzipSync(contents)) };
  });
  table('Browser bundles', rows);
}
