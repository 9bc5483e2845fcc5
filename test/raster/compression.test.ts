import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readGeoTiff } from '../../src/raster/index.js';
import { tiffOf } from './support.js';

const [DEFLATE, ZSTANDARD] = [8, 50000];
const VALUES = Array.from({ length: 3000 }, (_, index) => 1 + (index % 97));
const BYTES = Buffer.from(Float32Array.from(VALUES).buffer);

/** Reads a TIFF the size of `VALUES` whose only strip is `stored`. */
async function read(compression: number, stored: Buffer): Promise<number[]> {
  const plain = tiffOf(VALUES, { 259: Uint16Array.of(compression), 279: Uint32Array.of(stored.length) });
  const { values } = await readGeoTiff(Buffer.concat([plain.subarray(0, -BYTES.length), stored]));
  return [...values];
}

describe('a deflated strip', () => {
  test.each([
    ['as it should be', deflateSync(BYTES)],
    ['with spare bytes after its stream', Buffer.concat([deflateSync(BYTES), Buffer.alloc(7)])],
    ['with more rows than the image', deflateSync(Buffer.concat([BYTES, BYTES]))],
  ])('is read %s', async (_, stored) => {
    expect(await read(DEFLATE, stored)).toEqual(VALUES);
  });

  test('is refused when one value has changed', async () => {
    const stored = deflateSync(BYTES, { level: 0 });
    stored[100] ^= 1;
    await expect(read(DEFLATE, stored)).rejects.toThrow('a block fails its checksum');
  });

  test.each([
    ['is cut short', deflateSync(BYTES).subarray(0, -20)],
    ['far outgrows the image', deflateSync(Buffer.alloc(2 ** 25))],
  ])('is refused when it %s', (_, stored) => expect(read(DEFLATE, stored)).rejects.toThrow('damaged'));
});

test('a zstd strip is refused as soon as it outgrows the image', async () => {
  // A window of 1 GB, and 13 GB of zeros.
  const stored = Buffer.from(`28b52ffd00a0${'02001000'.repeat(99_999)}03001000`, 'hex');
  await expect(read(ZSTANDARD, stored)).rejects.toThrow('a block holds more than 12000 bytes');
});

test('a zstd strip whose one block asks for 6 GB of copies is refused at once', async () => {
  // 98,047 sequences, each of 65,539 bytes or more, and no bits to read them from.
  const stored = Buffer.from('28b52ffd00384d000000ffffff5400003401', 'hex');
  await expect(read(ZSTANDARD, stored)).rejects.toThrow('damaged');
});
