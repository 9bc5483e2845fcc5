// The share link. docs/playground.md describes it; a change to what is written needs a new version.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { zlibSync } from 'fflate';
import { checkCost, InputError } from '../../src/base/checks.js';
import type { Setup } from '../model/setup.js';
import { PLAIN, type Terrain } from '../model/terrain.js';
import { type Header, headerOf, readHeader } from './header.js';

const VERSION = 3;
/** Room for the largest map with a kind of its own in every cell. */
const MAX_BYTES = 96 * 2 ** 20;
const MAX_HEADER_BYTES = 2 ** 21;
const NEWLINE = 10;

const cellBytes = (kinds: number): number => (kinds <= 256 ? 1 : 4);
const bodyBytes = ({ width, height, kinds }: Header): number =>
  16 * kinds + width * height * cellBytes(kinds);

/** A setup as the part of an address after its `#`. */
export function encodeLink(setup: Setup): string {
  const { cells, tolls, frictions } = setup.terrain;
  const header = headerOf(setup);
  const line = new TextEncoder().encode(`${JSON.stringify(header)}\n`);
  const bytes = new Uint8Array(line.length + bodyBytes(header));
  bytes.set(line);
  const body = new DataView(bytes.buffer, line.length);
  const { kinds } = header;
  for (let kind = 0; kind < kinds; kind++) {
    body.setFloat64(8 * kind, tolls[kind], true);
    body.setFloat64(8 * (kinds + kind), frictions[kind], true);
  }
  if (cellBytes(kinds) === 1) bytes.set(cells, line.length + 16 * kinds);
  else
    for (let index = 0; index < cells.length; index++)
      body.setUint32(16 * kinds + 4 * index, cells[index], true);
  return `v${VERSION}.${toBase64url(zlibSync(bytes))}`;
}

/** The setup in a link, which punctuation may follow. Throws if the link is damaged, too large or of a later version. */
export async function decodeLink(link: string): Promise<Setup> {
  const match = /^v(\d{1,6})\.([\w-]*)/.exec(link);
  if (match === null) throw new InputError('it does not hold a map');
  const version = Number(match[1]);
  if (version < 1 || version > VERSION) {
    throw new InputError(`it has version ${version} of the format, and this page reads 1 to ${VERSION}`);
  }
  const bytes = await inflate(match[2]);
  const end = bytes.subarray(0, MAX_HEADER_BYTES).indexOf(NEWLINE);
  const header = readHeader(new TextDecoder().decode(bytes.subarray(0, Math.max(0, end))), version);
  const { width, height, kinds, ...settings } = header;
  return { ...settings, terrain: readTerrain(header, new DataView(bytes.buffer, end + 1)) };
}

/** The platform's inflater, unlike fflate's, verifies the checksum: a changed link must not give another map. */
async function inflate(text: string): Promise<Uint8Array> {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  try {
    const packed = new Blob([fromBase64url(text)]).stream();
    const reader = packed.pipeThrough(sliced()).pipeThrough(new DecompressionStream('deflate')).getReader();
    while (length <= MAX_BYTES) {
      const { value } = await reader.read();
      if (value === undefined) return new Uint8Array(await new Blob(pieces).arrayBuffer());
      pieces.push(value);
      length += value.length;
    }
    await reader.cancel();
  } catch {
    throw new InputError('it is damaged or cut short');
  }
  throw new InputError(`it unpacks to more than the limit of ${MAX_BYTES / 2 ** 20} MB`);
}

/** A browser inflates a whole piece before it hands any over, and a byte can grow to 1032. */
function sliced(): TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>> {
  return new TransformStream({
    transform(piece, output): void {
      for (let start = 0; start < piece.length; start += 2 ** 13)
        output.enqueue(piece.subarray(start, start + 2 ** 13));
    },
  });
}

function readTerrain(header: Header, body: DataView): Terrain {
  const { width, height, kinds } = header;
  if (body.byteLength !== bodyBytes(header)) {
    throw new InputError(`its map has ${body.byteLength} bytes, but its header says ${bodyBytes(header)}`);
  }
  const tolls = new Float64Array(kinds);
  const frictions = new Float64Array(kinds);
  for (let kind = 0; kind < kinds; kind++) {
    const friction = body.getFloat64(8 * (kinds + kind), true);
    tolls[kind] = checkCost('a toll', body.getFloat64(8 * kind, true));
    frictions[kind] = friction === PLAIN ? PLAIN : checkCost('a friction', friction);
    if (friction === Infinity) throw new InputError('a friction must be finite, got Infinity');
  }
  const cells = new Uint32Array(width * height);
  const size = cellBytes(kinds);
  for (let index = 0, at = 16 * kinds; index < cells.length; index++, at += size) {
    cells[index] = size === 1 ? body.getUint8(at) : body.getUint32(at, true);
    if (cells[index] >= kinds)
      throw new InputError(`cell ${index} is of kind ${cells[index]}, out of ${kinds}`);
  }
  return { width, height, cells, tolls, frictions };
}
