// The tables in docs/switching.md, checked against the libraries they describe.
import EasyStar from 'easystarjs';
import fc from 'fast-check';
import PF from 'pathfinding';
import { expect, it } from 'vitest';
import { Grid, leastCost, route } from '../../src/index.js';
import { expectNear } from '../support/validate-route.js';

const from = { x: 0, y: 0 };
const to = { x: 5, y: 5 };
const six = (item) => fc.array(item, { minLength: 6, maxLength: 6 });
const levels = (...tiles) => six(six(fc.constantFrom(...tiles))).filter((rows) => rows[0][0] !== 1);
const gridOf = (rows, options) =>
  Grid.fromRows(rows, (tile) => ({ toll: tile === 1 ? Infinity : 0, friction: tile || 1 }), options);

function easystarPath(rows, calls) {
  const finder = new EasyStar.js();
  finder.setGrid(rows);
  finder.setAcceptableTiles([0, 4]);
  finder.setTileCost(4, 4);
  for (const call of ['enableSync', ...calls]) finder[call]();
  const found = [];
  finder.findPath(from.x, from.y, to.x, to.y, (path) => found.push(path));
  finder.calculate();
  return found[0];
}

it.each([
  [{}, {}],
  [{ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles }, { moves: 8 }],
  [{ allowDiagonal: true, dontCrossCorners: true }, { moves: 8 }],
  [{ diagonalMovement: PF.DiagonalMovement.IfAtMostOneObstacle }, { moves: 8, corners: 'cut' }],
  [{ allowDiagonal: true }, { moves: 8, corners: 'cut' }],
  [{ diagonalMovement: PF.DiagonalMovement.Always }, { moves: 8, corners: 'squeeze' }],
])('PathFinding.js with %j is a grid with %j', (theirs, ours) => {
  fc.assert(
    fc.property(levels(0, 0, 1), (rows) => {
      const path = new PF.AStarFinder(theirs).findPath(from.x, from.y, to.x, to.y, new PF.Grid(rows));
      expectNear(
        leastCost(gridOf(rows, ours), from, to),
        path.length > 0 ? PF.Util.pathLength(path) : Infinity,
      );
    }),
  );
});

// Its estimate is too high on diagonals, so only whether there is a way can be compared.
it.each([
  [['enableDiagonals', 'disableCornerCutting'], { moves: 8 }],
  [['enableDiagonals'], { moves: 8, corners: 'squeeze' }],
])('easystar with %j reaches what a grid with %j does', (calls, ours) => {
  fc.assert(
    fc.property(levels(0, 0, 1), (rows) => {
      expect(route(gridOf(rows, ours), from, to) === null).toBe(easystarPath(rows, calls) === null);
    }),
  );
});

it("easystar's tile costs rank routes as friction does, with 4 moves", () => {
  fc.assert(
    fc.property(levels(0, 0, 4, 4, 1), (rows) => {
      const price = (path) => path?.reduce((sum, { x, y }) => sum + (rows[y][x] || 1), 0);
      expect(price(route(gridOf(rows), from, to)?.path)).toBe(price(easystarPath(rows, [])));
    }),
  );
});
