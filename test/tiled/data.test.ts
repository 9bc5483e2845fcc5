import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseTiled } from '../../src/formats/tiled/index.js';
import { draw, expectRefusal, mapOf, objects, read, tiles, toXml } from './support.js';

const bytesOf = (ids) => Buffer.from(Uint32Array.from(ids).buffer);
const packed = (layer, compression, bytes) => ({
  ...layer,
  encoding: 'base64',
  compression,
  data: bytes.toString('base64'),
});
/** A zstd frame with a 1 GB window, whose blocks are each 128 KB of zeros. */
const zeroFrame = (blocks) => Buffer.from(`28b52ffd00a0${'02001000'.repeat(blocks - 1)}03001000`, 'hex');

describe('layer data', () => {
  const layer = tiles('#.+/~o#');
  const bytes = bytesOf(layer.data);

  it.each([
    ['', bytes],
    ['zlib', deflateSync(bytes)],
    ['gzip', gzipSync(bytes)],
    // From the zstd command, given a file and given a pipe.
    ['zstd', Buffer.from('KLUv/SQYwQAAAQAAAAAAAAACAAAAAwAAAAUAAAABAAAAigkL1Q==', 'base64')],
    ['zstd', Buffer.from('KLUv/QRYwQAAAQAAAAAAAAACAAAAAwAAAAUAAAABAAAAigkL1Q==', 'base64')],
  ])('reads base64 with compression %j', (compression, data) => {
    expect(read(mapOf(3, 2, [packed(layer, compression, data)]))).toBe('#.3/~.#');
  });

  it('reads one element a tile', () => {
    const text = toXml(mapOf(2, 1, [tiles('.#')])).replace(
      /<data.*<\/data>/s,
      '<data><tile/><tile gid="1"/></data>',
    );
    expect(draw(parseTiled(text))).toBe('.#');
  });

  it('reads compressed data of any length', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 6000 }), fc.nat(9), (width, level) => {
        const ids = Array.from(
          { length: width },
          (_, x) => Math.floor(Math.abs(Math.sin(x * width)) * 1e4) % 2,
        );
        const drawing = `#${ids.map((id) => '.#'[id]).join('')}`;
        const row = tiles(drawing);
        for (const [name, pack] of [
          ['zlib', deflateSync],
          ['gzip', gzipSync],
        ]) {
          const map = mapOf(width + 1, 1, [packed(row, name, pack(bytesOf(row.data), { level }))]);
          expect(draw(parseTiled(JSON.stringify(map)))).toBe(drawing);
        }
      }),
      { numRuns: 60 },
    );
  });

  it('ignores how a tile is flipped', () => {
    const data = [0x80000001, 0x40000002, 0xf0000001, 0x80000001 | 0, 0x20000000];
    expect(read(mapOf(5, 1, [tiles('.....', { data })]))).toBe('#3##.');
  });

  it.each([
    ['zlib', deflateSync(Buffer.alloc(2 ** 24)).subarray(0, -99)],
    ['gzip', gzipSync(Buffer.alloc(2 ** 24)).subarray(0, -99)],
    ['zstd', zeroFrame(100000)],
    ['zstd', Buffer.from('28b52ffda00000007003001000', 'hex')],
  ])('stops %s data once it outgrows its layer, before it comes to the end', (compression, data) => {
    expectRefusal(
      mapOf(3, 2, [packed(layer, compression, data)]),
      'is 3 x 2, 6 tiles, but its data holds more',
    );
  });

  it('reads a zstd frame that asks for a far larger window than its layer', () => {
    const empty = packed({ ...layer, width: 512, height: 512 }, 'zstd', zeroFrame(8));
    const { grid } = parseTiled(JSON.stringify(mapOf(512, 512, [empty])), { solidLayers: ['Ground'] });
    expect(grid.get({ x: 511, y: 511 }).toll).toBe(0);
  });

  it.each([
    [{ data: [1, 1] }, 'layer "Ground": its declared size is 3 x 2, 6 tiles, but its data holds 2'],
    [{ data: [1, 1, 1, 1, 1, 1, 1] }, 'holds more'],
    [{ data: [1, 1, 1, 1, 'x', 1] }, 'the tile at 1,1 must be a 32-bit whole number, got "x"'],
    [{ encoding: 'base64', data: '@@@@' }, 'base64 data is damaged'],
    [{ encoding: 'hex', data: '00' }, 'got "hex"'],
    [packed(layer, 'zlib', deflateSync(bytes.subarray(4))), 'holds 5'],
    [packed(layer, 'zlib', bytes), 'zlib data is damaged'],
    // Stored as they are, the tiles follow a header of 7 or 15 bytes.
    [packed(layer, 'zlib', deflateSync(bytes, { level: 0 }).fill(0, 7, 31)), 'fails its checksum'],
    [packed(layer, 'gzip', gzipSync(bytes, { level: 0 }).fill(0, 15, 39)), 'fails its checksum'],
    [packed(layer, 'zstd', zeroFrame(1).subarray(0, -1)), 'zstd data is damaged'],
    [packed(layer, 'lzma', bytes), 'got "lzma"'],
    [{ width: 16000, height: 16000 }, 'larger than the 3 x 2 map'],
  ])('refuses bad data (%#)', (change, message) => {
    expectRefusal(mapOf(3, 2, [{ ...layer, ...change }]), message);
  });
});

describe('the file', () => {
  const map = mapOf(2, 1, [tiles('.#')]);

  it('may have a byte order mark, leading blank lines and CRLF', () => {
    for (const text of [JSON.stringify(map, null, 1), `<?xml version="1.0"?>\n${toXml(map)}`]) {
      expect(draw(parseTiled(`\ufeff\n${text}`.replaceAll('\n', '\r\n')))).toBe('.#');
    }
  });

  it.each([
    ['', 'the map is empty'],
    ['{\n"width": 1,,}', /not valid JSON.*line 2, column 12/],
    ['<map>\n<layer></map>', /not valid XML.*line 2/],
    [JSON.stringify({ ...map, layers: [{ data: [1, 1] }] }), 'type of layers[0] of the map must be'],
    ['[]', 'must be an object'],
    ['{"name": "x"}', 'not a Tiled map: it has no layers'],
    ['<tileset/>', 'not a Tiled map: its type is "tileset"'],
    [new Uint8Array(1), 'must be given as text'],
  ])('is refused when it is %j', (text, message) => {
    expect(() => parseTiled(text)).toThrow(message);
  });

  it('is refused by name when staggered', () => {
    expectRefusal({ ...map, orientation: 'staggered' }, 'its orientation is "staggered"');
  });

  it('is refused from its header when too large', () => {
    expectRefusal({ ...map, width: 100000, height: 100000 }, 'past the limit');
    const chunks = [0, 1e6].map((at) => ({ x: at, y: at, width: 1, height: 1, data: [1] }));
    expectRefusal({ ...map, infinite: true, layers: [{ type: 'tilelayer', chunks }] }, 'past the limit');
  });

  it('gives a grid or an InputError whatever one of its values is changed to', () => {
    const things = objects([{ name: 'A', x: 1, y: 1, width: 9, height: 9, rotation: 0, gid: 0 }]);
    const text = JSON.stringify({ ...map, infinite: false, layers: [...map.layers, things] });
    for (const { 0: value, index } of text.matchAll(/(?<=:)("\w*"|[\w.]+)/g)) {
      for (const other of ['null', '-1', '0', '1e308', '0.5', '"x"', '[]', '{}', '[null]', 'true']) {
        try {
          const changed = parseTiled(text.slice(0, index) + other + text.slice(index + value.length));
          expect(changed.place('A').length).toBeGreaterThan(0);
        } catch (error) {
          if (error.name !== 'InputError') throw error;
        }
      }
    }
  });
});
