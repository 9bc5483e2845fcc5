import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../playground/maps/families.js';
import { pointsIn, regionOf } from '../../src/grid/region.js';
import { snapper } from '../../src/raster/snap.js';

/** A map that counts the cells that are read of it. */
function groundOf(width, height, isOpen, rules = {}) {
  const ground = {
    width,
    height,
    cellSize: 1,
    wrapsX: false,
    wrapsY: false,
    squeezes: false,
    ...rules,
    read: 0,
  };
  ground.openIn = (window) => {
    const { x, y } = window;
    expect(x >= 0 && y >= 0 && x + window.width <= width && y + window.height <= height).toBe(true);
    const open = new Uint8Array(window.width * window.height);
    ground.read += open.length;
    return open.map((_, index) => isOpen(x + (index % window.width), y + Math.floor(index / window.width)));
  };
  return ground;
}

/** For each cell, the size of its area, by a flood from each. */
function sizesOf({ width, height, wrapsX, wrapsY, squeezes }, open) {
  const sizes = new Int32Array(open.length);
  for (let first = 0; first < open.length; first++) {
    if (!open[first] || sizes[first] !== 0) continue;
    const area = [first];
    sizes[first] = -1;
    for (const cell of area) {
      for (let step = 0; step < 9; step += 1) {
        let [x, y] = [(cell % width) + (step % 3) - 1, Math.floor(cell / width) + Math.floor(step / 3) - 1];
        if (wrapsX) x = (x + width) % width;
        if (wrapsY) y = (y + height) % height;
        const next = y * width + x;
        if ((step % 2 === 0 && !squeezes) || x < 0 || x >= width || !open[next] || sizes[next] !== 0)
          continue;
        sizes[next] = -1;
        area.push(next);
      }
    }
    for (const cell of area) sizes[cell] = area.length;
  }
  return sizes;
}

test('windows give the nearest cell of the largest area within reach, on the own bank first', () => {
  const rules = fc.record({ wrapsX: fc.boolean(), wrapsY: fc.boolean(), squeezes: fc.boolean() });
  const sides = fc.constantFrom([200, 200], [2000, 20], [20, 2000]);
  let [local, all] = [0, 0];
  fc.assert(
    fc.property(fc.nat(), sides, rules, (seed, [width, height], given) => {
      const random = seeded(seed);
      // At about these shares, areas of every size are common.
      const share = (given.squeezes ? 0.33 : 0.52) + 0.08 * random();
      const open = Array.from({ length: width * height }, () => random() < share);
      const sizes = sizesOf({ width, height, ...given }, open);
      const near = (size) => Math.floor(size + (random() - 0.5) * Math.min(size, 60)) % size;
      for (let place = 0; place < 12; place++) {
        const from = { x: near(width), y: near(height) };
        if (open[from.y * width + from.x]) continue;
        const distance = 1 + Math.floor(4 * random());
        const isOnBank = place % 2 === 0 ? undefined : ({ x, y }) => (x + y) % 5 === 0;
        const judged = [];
        for (let step = 0; step < 81; step++) {
          const [across, down] = [(step % 9) - 4, Math.floor(step / 9) - 4];
          const x = given.wrapsX ? (from.x + across + width) % width : from.x + across;
          const y = given.wrapsY ? (from.y + down + height) % height : from.y + down;
          const gap = Math.sqrt(across ** 2 + down ** 2);
          if (x < 0 || x >= width || !open[y * width + x] || gap > distance) continue;
          judged.push({ x, y, gap, size: sizes[y * width + x], bank: Number(isOnBank?.({ x, y }) ?? true) });
        }
        const [best] = judged.sort((a, b) => b.bank - a.bank || b.size - a.size || a.gap - b.gap);
        const ground = groundOf(width, height, (x, y) => open[y * width + x], given);
        const found = snapper(ground, distance)(regionOf([from]), isOnBank);
        expect(found).toEqual(best ? { ...regionOf([best]), distance: best.gap } : null);
        local += Number(ground.read < open.length);
        all++;
      }
    }),
    { numRuns: 40 },
  );
  expect(local).toBeGreaterThan(all / 2);
});

const SIDE = 2 ** 18;
const PORT = { x: SIDE - 5000, y: SIDE - 5000 };

test.each([
  ['a shore beyond an islet', (x, y) => x >= 20 || (x === 2 && y === 0), 20, 1e4],
  ['two shores that meet far off', (x, y) => x >= 20 || x <= -9 || y > 300, -9, 2e6],
  ['a long island that is smaller', (x, y) => x >= 20 || (x === 2 && Math.abs(y) < 300), 20, 2e6],
])('on 2^36 cells, it reads only what tells %s', (_, isOpen, moved, most) => {
  const ground = groundOf(SIDE, SIDE, (x, y) => isOpen(x - PORT.x, y - PORT.y));
  expect(pointsIn(snapper(ground, 30)(regionOf([PORT])))).toEqual([{ x: PORT.x + moved, y: PORT.y }]);
  expect(ground.read).toBeLessThan(most);
});

test('many places in doubt read the map little more than once', () => {
  const ground = groundOf(300, 300, (x) => x !== 100);
  const snap = snapper(ground, 3);
  for (let y = 0; y < 300; y++) expect(pointsIn(snap(regionOf([{ x: 100, y }])))).toEqual([{ x: 101, y }]);
  expect(ground.read).toBeLessThan(1.15 * 300 * 300);
});
