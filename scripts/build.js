// Builds dist/: the library, the command, their types and the playground.
import { cpSync, rmSync } from 'node:fs';
import './build-kernel.js';
import { buildModules } from './build/modules.js';
import { buildPage } from './build/page.js';
import { buildJudge, buildStandalone } from './build/standalone.js';
import { buildTypes } from './build/types.js';
import { copyZstd } from './build/zstd.js';

/** What users import. */
const LIBRARY = {
  index: 'src/index.ts',
  movingai: 'src/formats/movingai/index.ts',
  raster: 'src/raster/index.ts',
  tiled: 'src/formats/tiled/index.ts',
  vector: 'src/formats/vector/index.ts',
};

const COMMAND = {
  cli: 'src/cli/main.ts',
  command: 'src/cli/command.ts',
  'block-worker': 'src/cli/large/worker.ts',
  'heights-worker': 'src/cli/maps/heights-worker.ts',
  'matrix-worker': 'src/cli/matrix/worker.ts',
};

rmSync('dist', { recursive: true, force: true });
copyZstd();
await buildModules({ ...LIBRARY, ...COMMAND });
await buildStandalone(LIBRARY.index);
await buildJudge('src/cli/plain-judge.ts');
buildTypes(LIBRARY);
cpSync('qgis-plugin', 'dist/qgis-plugin', {
  recursive: true,
  filter: (path) => /(plugin|\.py|\.svg)$/.test(path),
});
await buildPage();
