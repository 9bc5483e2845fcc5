// The raster functions on views, and on grids whose points are not a raster's columns and rows.
import { expect, test } from 'vitest';
import { field, Grid, route } from '../../src/index.js';
import { addObstacles, readAsciiGrid, snap, writeAsciiGrid, writeGeoJson } from '../../src/raster/index.js';

const frame = readAsciiGrid('ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 1\n');
const gridWith = (options) => new Grid({ width: 2, height: 1, friction: 1, ...options });
const linesOf = (grid, point) => writeGeoJson(frame, grid, route(grid, point, point));
const costsOf = (grid, point) => [...writeAsciiGrid(frame, field(grid, point))].join('');

test('a view is written as a grid of its own would be', () => {
  const [view, own] = [gridWith({}).view(() => ({ friction: 3 })), gridWith({ friction: 3 })];
  for (const write of [linesOf, costsOf])
    expect(write(view, { x: 0, y: 0 })).toBe(write(own, { x: 0, y: 0 }));
});

test('floors and an origin are refused', () => {
  const [floors, moved] = [gridWith({ depth: 2 }), gridWith({ origin: { x: -1, y: 0 } })];
  expect(() => linesOf(floors, { x: 0, y: 0, z: 1 })).toThrow('one with no `depth`');
  expect(() => linesOf(moved, { x: 0, y: 0 })).toThrow('one with no `origin`');
  expect(() => costsOf(floors, { x: 0, y: 0, z: 1 })).toThrow('must have a whole z');
  expect(() => costsOf(moved, { x: 0, y: 0 })).toThrow('grid that begins at -1,0');
  for (const grid of [floors, moved]) {
    expect(() => snap(grid, { runs: Int32Array.of(0, 0, 1) }, 5)).toThrow('snap needs a grid whose points');
    expect(() => addObstacles(frame, grid, {})).toThrow('addObstacles needs a grid whose points');
  }
});
