// Dear bands across cheap ground leave long ranges of cost in which no cell lies.
import { expect, test } from 'vitest';
import { connect, corridor, field, Grid, route } from '../../src/index.js';

const [width, height] = [60, 120];
const friction = Array.from({ length: width * height }, (_, index) => 1 + ((index * index) % 7));
const toll = friction.map((_, index) => (Math.floor(index / width) % 20 === 19 ? 260 : 0));
const grid = new Grid({ width, height, toll, friction });
const south = { x: 0, y: 100 };
const north = { x: 0, y: 0 };

test('a search crosses every river', () => {
  const costs = field(grid, south);
  expect(costs.at(north)).toBe(1598.5);
  expect(costs.toArray().includes(Infinity)).toBe(false);
  expect(route(grid, south, north).cost).toBe(1598.5);
  expect(corridor(grid, south, north).cost).toBe(1598.5);
});

test('a network across rivers is the cheapest', () => {
  expect(connect(grid, [south, north, { x: 59, y: 0 }])).toMatchObject({ cost: 1766, optimal: true });
});
