// Compiles each folder of kernel/ to WebAssembly and writes it into a module, so that users need no loader.
import { readFileSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';

// Warning 112 is about vectors in exports, which here go only from one file of a kernel to another.
const FLAGS =
  '-O3 --noAssert --runtime stub --enable simd --use abort= --disableWarning 112 --outFile kernel.wasm';
const [FIRST, SHORT] = [35, 88];
/** The commonest bytes get these characters, so that the text can share gzip's codes with the script around it. */
const COMMON_IN_CODE = 'etsn.i,r()=oalhc;ud0f1p[]:mg';
const FEATURES = [
  'SIMD128',
  'BulkMemory',
  'BulkMemoryOpt',
  'MutableGlobals',
  'SignExt',
  'NontrappingFPToInt',
];
const ADDERS = {
  [binaryen.ExternalFunction]: 'addFunctionExport',
  [binaryen.ExternalGlobal]: 'addGlobalExport',
  [binaryen.ExternalMemory]: 'addMemoryExport',
};
const OWN_FLAGS = {
  bitboard: '--importMemory --shrinkLevel 1',
  tiles: '--initialMemory 3 --maximumMemory 3',
};

/**
 * The text that src/search/engines/wasm.ts reads. Base64 hides a byte's repeats from gzip, and hexadecimal halves how far
 * it can look back. This gives each of the commonest bytes one character, and gzips about a fifth smaller than either.
 */
function spell(bytes) {
  const counts = new Array(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const byCount = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const characters = Array.from({ length: SHORT }, (_, digit) => String.fromCharCode(FIRST + digit));
  const ranked = [...new Set([...COMMON_IN_CODE, ...characters])];
  const commonest = characters.map((character) => byCount[ranked.indexOf(character)]);
  const long = (byte) => [SHORT + (byte >> 6), byte & 63];
  const short = (byte) => (commonest.includes(byte) ? [commonest.indexOf(byte)] : long(byte));
  const digits = [...commonest.flatMap(long), ...Array.from(bytes).flatMap(short)];
  return digits.map((digit) => String.fromCharCode(FIRST + digit)).join('');
}

/** The kernel with a number for each export, and in a form that gzips smaller. `names` are what the numbers stand for. */
function shrunk(binary) {
  const module = binaryen.readBinary(binary);
  module.setFeatures(FEATURES.reduce((all, name) => all | binaryen.Features[name], 0));
  const exports = Array.from({ length: module.getNumExports() }, (_, rank) =>
    binaryen.getExportInfo(module.getExportByIndex(rank)),
  );
  for (const [rank, { name, kind, value }] of exports.entries()) {
    module.removeExport(name);
    module[ADDERS[kind]](value, String(rank));
  }
  module.runPasses(['ssa-nomerge', 'coalesce-locals', 'reorder-globals-always', 'reorder-functions']);
  return { bytes: module.emitBinary(), names: exports.map(({ name }) => name) };
}

const lines = ['// Written by scripts/build-kernel.js. Side by side, the two gzip smaller.'];
for (const [engine, flags] of Object.entries(OWN_FLAGS)) {
  let binary;
  const { error } = await asc.main([`kernel/${engine}/index.ts`, ...`${FLAGS} ${flags}`.split(' ')], {
    stderr: process.stderr,
    writeFile: (_, contents) => {
      binary = contents;
    },
  });
  if (error) throw error;
  const { bytes, names } = shrunk(binary);
  const driver = readFileSync(`src/search/engines/${engine}/kernel.ts`, 'utf8');
  const named = names.flatMap((name, rank) =>
    new RegExp(`^  ${name}[:(]`, 'm').test(driver) ? `${name}: raw[${rank}]` : [],
  );
  lines.splice(1, 0, `export const ${engine.toUpperCase()}: string = ${JSON.stringify(spell(bytes))};`);
  lines.push(
    `export const ${engine}Exports = (raw: WebAssembly.Exports): unknown => ({ ...raw, ${named.join(', ')} });`,
  );
}
writeFileSync('src/search/engines/binary.ts', `${lines.join('\n')}\n`);
