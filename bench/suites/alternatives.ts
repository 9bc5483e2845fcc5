// Three alternatives, against one field on the same grid.
import { alternatives, field, Grid, leastCost, type Point } from 'breachway';
import { square } from '../../playground/maps/families.js';
import { agree, race } from '../support/measure.js';
import { runParts } from '../support/parts.js';
import { figure, ratio, table } from '../support/report.js';
import { FAMILIES, gridOf, mazeOf } from '../weighted/maps.js';

/** From and to these shares of the way along the diagonal. */
function compare(map: string, grid: Grid, shares = [0.1, 0.9]): Record<string, string | number> {
  const [from, to] = shares.map((share) => openNear(grid, share));
  const routes = alternatives(grid, from, to);
  agree(map, routes[0].cost, leastCost(grid, from, to), 1e-9);
  const ms = race({ field: () => field(grid, from), ours: () => alternatives(grid, from, to) }, 5);
  return {
    map,
    side: grid.width,
    routes: routes.length,
    costs: routes.map(({ cost }) => figure(cost)).join(', '),
    'a field, ms': figure(ms.field),
    'alternatives, ms': figure(ms.ours),
    fields: ratio(ms.ours / ms.field),
  };
}

function openNear(grid: Grid, share: number): Point {
  const point = { x: Math.floor(share * grid.width), y: Math.floor(share * grid.height) | 1 };
  while (grid.get(point).friction === Infinity || grid.get(point).toll === Infinity) point.x++;
  return point;
}

function families(side: number): void {
  const rows = Object.entries(FAMILIES).map(([name, make]) => compare(name, gridOf(make(side))));
  table('Three alternatives', rows);
}

await runParts({
  families: () => families(1000),
  large: () => families(2000),
  neighbours: () => {
    const side = 1000;
    const smooth = FAMILIES.smooth(side);
    const river = square(side, (x, y) => (x === 500 && y % 300 !== 150 ? Infinity : smooth[y * side + x]));
    table('Three alternatives on other maps', [
      compare('a short trip', gridOf(smooth), [0.5, 0.52]),
      compare('a river with three bridges', gridOf(river)),
      compare('16 moves', gridOf(smooth, { moves: 16 })),
      compare('open ground', gridOf(square(side, () => 1))),
      compare('a maze', gridOf(mazeOf(side + 1, Infinity))),
      compare(
        'a maze of tolls on free floor',
        new Grid({ width: side + 1, height: side + 1, toll: mazeOf(side + 1, 0).map((floor) => 1 - floor) }),
      ),
      compare(
        'half walls on free floor',
        new Grid({
          width: side,
          height: side,
          toll: FAMILIES.white(side).map((value) => Number(value > 5.5)),
        }),
      ),
    ]);
  },
});
