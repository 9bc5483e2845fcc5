// Compiles each folder of kernel/ to WebAssembly and writes it into a module, so that users need no loader.
import { mkdirSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

// Warning 112 is about vectors in exports, which here go only from one file of a kernel to another.
const FLAGS =
  '-O3 --noAssert --runtime stub --enable simd --use abort= --disableWarning 112 --outFile kernel.wasm';
const MEMORY = { bitboard: '--importMemory', tiles: '--initialMemory 2 --maximumMemory 2' };

for (const [engine, memory] of Object.entries(MEMORY)) {
  let binary;
  const { error } = await asc.main([`kernel/${engine}/index.ts`, ...`${FLAGS} ${memory}`.split(' ')], {
    stderr: process.stderr,
    writeFile: (_, contents) => {
      binary = contents;
    },
  });
  if (error) throw error;

  // Hexadecimal is longer than base64, but gzips smaller.
  mkdirSync(`src/search/engines/${engine}`, { recursive: true });
  writeFileSync(
    `src/search/engines/${engine}/binary.ts`,
    `// Written by scripts/build-kernel.js.\nexport const BINARY: string = '${Buffer.from(binary).toString('hex')}';\n`,
  );
}
