// Other libraries, each set up to be as fast as it can be while it still aims at the cheapest route.
import type { Grid, Point } from 'breachway';
import EasyStar from 'easystarjs';
import createGraph from 'ngraph.graph';
import { aStar, nba } from 'ngraph.path';
import PF from 'pathfinding';
import { type Finder, stepCost } from './contest.js';
import { rowsOf } from './maps.js';

const octile = (a: Point, b: Point): number => PF.Heuristic.octile(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

/** For floor and solid cells, with 8 moves and no cut corners. */
export function pathFindingJs(grid: Grid): Record<string, Finder> {
  const nodes = new PF.Grid(rowsOf(grid, ({ toll }) => +(toll === Infinity)));
  const options = {
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  };
  const wrap = (finder: PF.Finder): Finder => ({
    // In place of a clone, whose garbage would be collected on the search's time.
    reset() {
      for (const row of nodes.nodes) {
        for (const node of row) {
          node.g = node.h = node.f = 0;
          node.opened = node.closed = false;
          node.parent = null;
        }
      }
    },
    find({ from, to }) {
      const path: number[][] = finder.findPath(from.x, from.y, to.x, to.y, nodes);
      return () => path.map(([x, y]) => ({ x, y }));
    },
  });
  return {
    'PathFinding.js A*': wrap(new PF.AStarFinder(options)),
    'PathFinding.js jump point': wrap(new PF.JumpPointFinder(options)),
  };
}

/** For grids with no solid cells, and no tolls if there are 8 moves. */
export function ngraphPath(grid: Grid, moves: 4 | 8): Record<string, Finder> {
  const { width, height } = grid;
  const graph = createGraph<Point, number>();
  const idOf = ({ x, y }: Point): number => y * width + x;
  const points = Array.from({ length: width * height }, (_, id) => ({
    x: id % width,
    y: Math.floor(id / width),
  }));
  for (const point of points) graph.addNode(idOf(point), point);
  // One link serves both ways at the mean of their costs, which ranks the routes between two cells alike.
  const ways = [
    [1, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
  ].slice(0, moves / 2);
  for (const a of points) {
    for (const [dx, dy] of ways) {
      const b = { x: a.x + dx, y: a.y + dy };
      if (b.x < 0 || b.x >= width || b.y >= height) continue;
      graph.addLink(idOf(a), idOf(b), (stepCost(grid, a, b) + stepCost(grid, b, a)) / 2);
    }
  }
  const least = points.reduce((low, point) => Math.min(low, grid.get(point).friction), Infinity);
  const wrap = (make: typeof aStar): Finder => {
    const finder = make(graph, {
      distance: (_from, _to, link) => link.data,
      heuristic: least > 0 ? (a, b) => least * octile(a.data, b.data) : undefined,
    });
    return {
      find({ from, to }) {
        const nodes = finder.find(idOf(from), idOf(to));
        return () => nodes.map(({ data }) => data).reverse();
      },
    };
  };
  return { 'ngraph.path A*': wrap(aStar), 'ngraph.path NBA*': wrap(nba) };
}

/** For tolls of 0 and 1, with 4 moves. */
export function easystar(grid: Grid): Record<string, Finder> {
  const finder = new EasyStar.js();
  finder.setGrid(rowsOf(grid, ({ toll }) => toll));
  finder.setAcceptableTiles([0, 1]);
  // Its estimate takes every step to cost at least 1, so a wall must cost more than any walk instead.
  finder.setTileCost(1, grid.width * grid.height);
  return wrapEasystar(finder);
}

/** For a few frictions and solid cells, with 8 moves and no cut corners. */
export function easystarOnGround(grid: Grid): Record<string, Finder> {
  const finder = new EasyStar.js();
  const rows = rowsOf(grid, ({ toll, friction }) => toll + friction);
  const kinds = [...new Set(rows.flat())].filter((kind) => kind < Infinity);
  finder.setGrid(rows.map((row) => row.map((kind) => kinds.indexOf(kind))));
  finder.setAcceptableTiles(kinds.map((_, tile) => tile));
  // Scaled so that the cheapest costs 1, as its estimate takes every step to.
  for (const [tile, kind] of kinds.entries()) finder.setTileCost(tile, kind / Math.min(...kinds));
  finder.enableDiagonals();
  finder.disableCornerCutting();
  return wrapEasystar(finder);
}

function wrapEasystar(finder: EasyStar.js): Record<string, Finder> {
  finder.enableSync();
  const find: Finder['find'] = ({ from, to }) => {
    let found: Point[] = [];
    finder.findPath(from.x, from.y, to.x, to.y, (path) => {
      found = path ?? [];
    });
    finder.calculate();
    return () => found;
  };
  return { easystar: { find } };
}
