import { expect, test } from 'vitest';
import { maze, seeded } from '../../playground/maps/families.js';
import { Grid, parseMap, regions } from '../../src/index.js';
import { forGames } from '../support/floors.js';
import { allPoints, indexOf, isSolid, twoWayStepsFrom } from '../support/oracle.js';

const X = Infinity;
const at = (x, y) => ({ x, y });

/** `[at, size]` for each cell, by a flood from each first cell. */
function flooded(spec, stepsOf = (point) => twoWayStepsFrom(spec, point).map(({ to }) => to)) {
  const points = allPoints(spec);
  const labels = points.map(() => [null, 0]);
  points.forEach((start, first) => {
    if (labels[first][0] !== null || isSolid(spec, start)) return;
    const label = [first, 0];
    const queue = [start];
    labels[first] = label;
    for (const point of queue) {
      for (const to of stepsOf(point)) {
        if (labels[indexOf(spec, to)] === label) continue;
        labels[indexOf(spec, to)] = label;
        queue.push(to);
      }
    }
    label[1] = queue.length;
  });
  return labels.join(' ');
}

const labelsOf = (found, spec) =>
  allPoints(spec)
    .map((point) => [found.at(point), found.size(point)])
    .join(' ');

test('regions are those of a flood over two-way steps, on a grid and a view, through edits', () => {
  forGames(0.2, { sides: [1, 2, 3, 5, 9, 17], depths: [undefined, undefined, 1, 3] }, (game) => {
    const { spec } = game;
    const grid = new Grid(spec);
    const viewed = game.random() < 0.3;
    const found = regions(viewed ? grid.view(({ kind }) => (kind === 7 ? { toll: X } : {})) : grid);
    for (let round = 0; round < 3; round++) {
      const toll = spec.toll.map((toll, index) => (viewed && spec.kind[index] === 7 ? X : toll));
      expect(labelsOf(found, spec)).toBe(flooded({ ...spec, toll }));
      for (let count = game.pick([1, 4]); count > 0; count--) game.edit(grid);
    }
  });
});

test('on many pages, edits leave the regions that labelling afresh gives', () => {
  forGames(0.2, { sides: [16, 33, 70], depths: [undefined, undefined, 3] }, (game) => {
    const grid = new Grid(game.spec);
    const found = regions(grid);
    for (let round = 0; round < 6; round++) {
      game.edit(grid);
      found.size(game.point());
    }
    expect(labelsOf(found, game.spec)).toBe(labelsOf(regions(grid), game.spec));
  });
});

test('cuts and breaches in a large maze split and join its regions', () => {
  const random = seeded(3);
  const toll = Array.from(maze(131, 101, random), (wall) => (wall ? X : 0));
  const spec = { width: 131, height: 101, toll, friction: toll.map(() => 0) };
  const grid = new Grid(spec);
  const found = regions(grid);
  const beside = ({ x, y }) =>
    [at(x + 1, y), at(x - 1, y), at(x, y + 1), at(x, y - 1)].filter((to) => !isSolid(spec, to));
  for (let round = 0; round < 8; round++) {
    for (let count = 0; count < 5; count++) {
      const point = at(Math.floor(random() * 131), Math.floor(random() * 101));
      toll[indexOf(spec, point)] = toll[indexOf(spec, point)] === 0 ? X : 0;
      grid.set(point, { toll: toll[indexOf(spec, point)] });
    }
    expect(labelsOf(found, spec)).toBe(flooded(spec, beside));
  }
});

test('a cell on another page that is made solid closes the diagonal that passes it', () => {
  // The corner of four pages. The steps round by either side are too steep.
  const elevation = new Array(900).fill(9);
  for (const { x, y } of [at(13, 13), at(14, 14)]) elevation[30 * y + x] = 0;
  const grid = new Grid({ width: 30, height: 30, moves: 8, elevation, maxGrade: 1 });
  const found = regions(grid);
  expect(found.size(at(13, 13))).toBe(2);
  grid.set(at(14, 13), { toll: X });
  expect(found.size(at(13, 13))).toBe(1);
});

test('a one-way step joins nothing, and taking its link away does', () => {
  const { grid } = parseMap('....');
  const found = regions(grid);
  grid.link(at(2, 0), at(1, 0), { cost: X, oneWay: true });
  expect([found.at(at(1, 0)), found.at(at(3, 0))]).toEqual([0, 2]);
  grid.unlink(at(1, 0), at(2, 0));
  expect(found.size(at(3, 0))).toBe(4);
});

test('a long thin grid, whose pages are oblong, has its regions too', () => {
  const grid = new Grid({ width: 2, height: 3000, moves: 8, corners: 'squeeze' });
  const found = regions(grid);
  grid.fill({ toll: X }, { x: 0, y: 2000, width: 2, height: 1 });
  expect([found.size(at(1, 5)), found.at(at(1, 2999))]).toEqual([4000, 4002]);
});

test('an edit asks only about the steps near it, and a slope function that throws does no lasting harm', () => {
  let calls = 0;
  const slope = (rise) => {
    calls++;
    return rise > 50 ? -1 : 1;
  };
  const grid = new Grid({ width: 200, height: 200, elevation: 0, slope });
  const found = regions(grid);
  grid.set(at(100, 100), { elevation: 99 });
  expect(() => found.at(at(0, 0))).toThrow('the slope function');
  grid.set(at(100, 100), { toll: X });
  calls = 0;
  expect(found.size(at(0, 0))).toBe(39999);
  expect(calls).toBeLessThan(1500);
});

test('bad input throws', () => {
  const found = regions(new Grid({ width: 2, height: 2 }));
  expect(() => regions({})).toThrow('grid must be a Grid');
  expect(() => found.at(at(2, 0))).toThrow('is off the 2 x 2 grid');
  expect(() => found.size({ x: 0, y: 0, z: 0 })).toThrow('no z on a grid with no depth');
});
