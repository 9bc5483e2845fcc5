// Copies the WebAssembly out of the zstddec package, which does not export it, into a module.
import { readFileSync, writeFileSync } from 'node:fs';

export const ZSTD_SOURCE = 'node_modules/zstddec/dist/zstddec.modern.js';
export const ZSTD_COPY = 'src/formats/zstd/binary.ts';

/** Writes `ZSTD_COPY`. */
export function copyZstd() {
  const [, base64] = /^const wasm = '([\w+/=]+)';$/m.exec(readFileSync(ZSTD_SOURCE, 'utf8'));
  writeFileSync(
    ZSTD_COPY,
    `// Written by scripts/build/zstd.js.\nexport const BINARY: string = '${base64}';\n`,
  );
}
