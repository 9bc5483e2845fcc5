// Compiles kernel/ to WebAssembly and writes it into a module, so that users need no loader.
import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const flags = '-O3 --noAssert --runtime stub --enable simd --importMemory --use abort= --outFile kernel.wasm';
let binary;
const { error } = await asc.main(['kernel/index.ts', ...flags.split(' ')], {
  stderr: process.stderr,
  writeFile: (_, contents) => {
    binary = contents;
  },
});
if (error) throw error;

// Hexadecimal is longer than base64, but gzips smaller.
writeFileSync(
  'src/search/bitboard/binary.ts',
  `// Written by scripts/build-kernel.js.\nexport const BINARY: string = '${Buffer.from(binary).toString('hex')}';\n`,
);
