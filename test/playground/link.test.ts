import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeLink, encodeLink } from '../../playground/link/format.js';
import { readText } from '../../playground/maps/import.js';
import { pinsOf } from '../../playground/model/places.js';
import { MAX_LINKS, setupOf } from '../../playground/model/setup.js';
import { PLAIN, terrainOf } from '../../playground/model/terrain.js';

// People keep links, so these must open for as long as the page exists.
const VERSION_1 =
  'v1.eJxtTjkOwjAQDEdFzQum3oJDSMgNNLyAElHkWBKLJI4ch0NRxDvgJ1R8iSdgR2kiscUeM7O7U-MqI5NALAkJyzgxEAvCWeZRCbEinLQMjVQ5xJyQqQtbeE0Ilc5Z2x5hZUAoUj901KHGDWJGuLc59QNOrWiPhlrG3u4zOzRHgqpMKSOGMLpi91Rl7RbBqFbkfjse2krZjimXpXNlXfuFnYMqitmZbyZeL76brj76-Hjb4Z__dbp9PV28N97AG47GP6e0TIE';

const VERSION_2 =
  'v2.eJxtkD1OxDAQhQNsRc0JXm0QAQGSm92GE1BQIApvMptY67WD7SygKOIccBMqrsQRdqxEiiKtC_88z7z59Dq86zLWkLcCNemqjpA3AlttywB5J7DxuojaWchcYOf2xPK9QOG8Jc93FG2EQIiqqsjzm_ZkL99YMtpuueClYw-3g-zwAXkt8Ml7LxDdKPE4lnKWChd4fH7FY52lZ8Vy9C31YmbBHMctkjRY2NaYyWOjTKD-VaAxqkj8jDShMKhak2HyJ6RJk93084jU7toYdEkDVEomIXHXAMJFKaD0D8-llCKgEFJ0HK1q-L1uy4qGhEOkBvKhP89m6385nl9zfbEa9b_j58Xq5zut32V2kp2eLQ6PgIFE';

const PINNED =
  'v3.eJx1UEFOwzAQDNATZ14wZ4OaIkDypb3wAg4cEAc32SZWXTvETgFFEe-An3DiSzyBNYkaRYI9eL2zu7OjafGs81BCXgqUpIsyQC4EttrmHvJKYFPrLGhnIVOBndsTw9cCmast1fxH1gQI-KCKgmquaU_2_Ikho-2WBx5a5nA7yBYvkHOBV347geAGaPELpV0k9Xw-veCzztK9YjjUDXViQpH-RzE_UNjGmJFjo4yn7lGgMiqjXtIohYWqNRlWfod4aaQbO7eI664JXufUixKDJN7qhfBQNCj24UmZ6AB5H51jZ1XF9brJC-oN9oEqyJvuNJnE93LIb1N8thrwr7_z2erjPcbnMjlKjk9mP-MagLo';

const VERSION_1_SETUP = {
  terrain: {
    width: 3,
    height: 2,
    cells: Uint32Array.of(0, 1, 0, 2, 3, 4),
    tolls: Float64Array.of(0, 1, Infinity, 0, 2.5),
    frictions: Float64Array.of(PLAIN, PLAIN, PLAIN, 5, 0.1),
  },
  friction: 1,
  moves: 8,
  corners: 'cut',
  stagger: 'odd-r',
  links: [],
  places: [
    { x: 0, y: 0, label: 'S' },
    { x: 2, y: 0, label: 'E' },
  ],
  outside: true,
  from: 'S',
  to: 'E',
  mode: 'route',
  lesson: 'heap',
  budget: 2,
  step: 0,
};

const VERSION_2_SETUP = {
  ...VERSION_1_SETUP,
  moves: 6,
  stagger: 'even-q',
  links: [
    { from: { x: 0, y: 0 }, to: { x: 2, y: 1 }, cost: 1.5, oneWay: true },
    { from: { x: 1, y: 0 }, to: { x: 2, y: 0 }, cost: Infinity, oneWay: false },
  ],
  step: 7,
};

const PINNED_SETUP = { ...VERSION_2_SETUP, mode: 'seal' };

const unpack = (link) => inflateSync(Buffer.from(link.slice(3), 'base64url'));
const pack = (bytes) => `v3.${deflateSync(bytes, { level: 1 }).toString('base64url')}`;

/** The pinned link with other values in its header, or other bytes after it. */
function altered(values, edit = (body) => body) {
  const bytes = unpack(PINNED);
  const end = bytes.indexOf('\n');
  const header = JSON.stringify({ ...JSON.parse(String(bytes.subarray(0, end))), ...values });
  return pack(Buffer.concat([Buffer.from(`${header}\n`), edit(bytes.subarray(end + 1))]));
}

describe('a link', () => {
  test('of version 1 opens as it always did', async () => {
    expect(await decodeLink(VERSION_1)).toEqual(VERSION_1_SETUP);
  });

  test('of version 1 is whole when it is saved again', async () => {
    expect(await decodeLink(encodeLink(await decodeLink(VERSION_1)))).toEqual(VERSION_1_SETUP);
  });

  test('of version 2 opens as it always did, and is whole when it is saved again', async () => {
    expect(await decodeLink(VERSION_2)).toEqual(VERSION_2_SETUP);
    expect(await decodeLink(encodeLink(await decodeLink(VERSION_2)))).toEqual(VERSION_2_SETUP);
  });

  // The commits that made versions 1 and 2 wrote these links, and release 0.2.0 writes the very same second one.
  test('that an earlier release wrote opens whole, as does its export', async () => {
    const saved = (name) => readFileSync(`test/fixtures/saved/${name}`, 'utf8');
    const first = {
      terrain: {
        width: 4,
        height: 2,
        cells: Uint32Array.of(0, 1, 2, 0, 3, 0, 4, 0),
        tolls: Float64Array.of(0, 1, 0, Infinity, 2.5),
        frictions: Float64Array.of(PLAIN, PLAIN, 5, PLAIN, 0.1),
      },
      ...{ friction: 0.5, moves: 8, corners: 'squeeze', stagger: 'odd-r', links: [] },
      places: [
        { x: 0, y: 0, label: 'A' },
        { x: 3, y: 0, label: '27' },
      ],
      ...{ outside: true, from: '27', to: 'outside', mode: 'steps', lesson: 'heap', budget: 2.5, step: 0 },
    };
    const links = [
      { from: { x: 0, y: 0 }, to: { x: 3, y: 1 }, cost: 1.5, oneWay: true },
      { from: { x: 2, y: 0 }, to: { x: 3, y: 0 }, cost: Infinity, oneWay: false },
    ];
    const second = { ...first, moves: 6, stagger: 'even-r', links, step: 4 };
    expect(await decodeLink(saved('link-1.txt'))).toEqual(first);
    expect(await decodeLink(saved('link-2.txt'))).toEqual(second);
    expect(readText({ text: saved('header-1-0.2.0.txt') }).setup).toEqual({ ...second, budget: null });
    expect(readText({ text: saved('header-1-first.txt') }).setup).toEqual({
      ...second,
      corners: 'avoid',
      mode: 'budget',
      step: 0,
    });
  });

  test('of version 3 opens, and is written as that version has it', async () => {
    expect(await decodeLink(PINNED)).toEqual(PINNED_SETUP);
    expect(unpack(encodeLink(PINNED_SETUP))).toEqual(unpack(PINNED));
  });

  test('keeps tolls and frictions of any value, to the last bit', async () => {
    const cost = fc.double({ min: 0, max: Number.MAX_VALUE, noNaN: true });
    const kind = fc.record({
      toll: fc.oneof(cost, fc.constant(Infinity)),
      friction: fc.oneof(cost, fc.constant(PLAIN)),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(kind, { minLength: 1 }), cost, async (kinds, friction) => {
        const terrain = terrainOf(kinds.length, 2, ({ x }) => kinds[x]);
        const setup = setupOf(terrain, pinsOf([{ x: 0, y: 1 }]), { friction });
        expect(await decodeLink(encodeLink(setup))).toEqual(setup);
      }),
    );
  });

  test('holds the most links that the page takes', async () => {
    const terrain = terrainOf(2048, 2048, () => ({ toll: 0, friction: PLAIN }));
    const link = { from: { x: 2047, y: 2046 }, to: { x: 2047, y: 2047 }, cost: 1e-300 / 3, oneWay: false };
    const setup = setupOf(terrain, [], { links: Array(MAX_LINKS).fill(link) });
    expect((await decodeLink(encodeLink(setup))).links).toEqual(setup.links);
  });

  test.each([256, 257, 70_000])('holds %i kinds of cell', async (kinds) => {
    const terrain = terrainOf(350, 200, ({ x, y }) => ({
      toll: ((y * 350 + x) % kinds) / 7,
      friction: PLAIN,
    }));
    const copy = (await decodeLink(encodeLink(setupOf(terrain, [])))).terrain;
    expect(copy.cells.every((kind, index) => copy.tolls[kind] === (index % kinds) / 7)).toBe(true);
  });

  test('never opens as another map when it is cut short or has a letter changed', async () => {
    for (let at = 0; at < PINNED.length; at++) {
      await expect(decodeLink(PINNED.slice(0, at))).rejects.toMatchObject({ name: 'InputError' });
      const changed = PINNED.slice(0, at) + (PINNED[at] === 'A' ? 'B' : 'A') + PINNED.slice(at + 1);
      await decodeLink(changed).then(
        (setup) => expect(setup).toEqual(PINNED_SETUP),
        (error) => expect(error.name).toBe('InputError'),
      );
    }
  });

  test.each([
    ['v4.AAAA', 'version 4 of the format'],
    [PINNED.replace('v3', 'v2'), 'got "seal"'],
    [altered({ depth: 2 }), 'the playground cannot show its "depth"'],
    ['introduction', 'does not hold a map'],
    [pack(Buffer.from('no header')), 'header is not JSON'],
    [altered({ width: 5000, height: 5000 }), "past the playground's limit"],
    [altered({ kinds: 1e9 }), 'but its header says'],
    [altered({ friction: -1 }), 'friction must be finite and 0 or more, got -1'],
    [altered({ mode: '<b>' }), 'mode must be'],
    [altered({ stagger: undefined }), 'stagger must be'],
    [altered({ step: 1.5 }), 'step must be a whole number, 0 or more, got 1.5'],
    [altered({ links: [null] }), "a link's end must be { x, y }"],
    [altered({ links: [{ ...PINNED_SETUP.links[0], to: { x: 0, y: 0 } }] }), 'a link needs two cells'],
    [altered({ links: [{ ...PINNED_SETUP.links[0], cost: -1 }] }), "a link's cost must be"],
    [altered({ links: Array(MAX_LINKS + 1).fill(0) }), 'the limit of 10000 links'],
    [altered({ to: 'Z' }), 'to must be "S", "E" or "outside", got "Z"'],
    [altered({ places: [{ x: 3, y: 0, label: 'S' }] }), 'a place 3,0 is off the 3 x 2 grid'],
    [altered({ places: [{ x: 0, y: 0, label: '<' }] }), "a place's label"],
    [altered({}, (body) => body.fill(9, body.length - 1)), 'cell 5 is of kind 9, out of 5'],
    [altered({}, (body) => body.fill(255, 0, 8)), 'a toll must be 0 or more, got NaN'],
  ])('is refused with its cause: %#', async (link, cause) => {
    await expect(decodeLink(link)).rejects.toThrow(cause);
  });

  test('is not unpacked past the limit', async () => {
    await expect(decodeLink(pack(Buffer.alloc(97 * 2 ** 20)))).rejects.toThrow(
      'more than the limit of 96 MB',
    );
  });
});
