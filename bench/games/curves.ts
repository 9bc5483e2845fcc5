import { Grid, leastCost, tradeOffs } from 'breachway';
import { seeded, square, tollsOf } from '../../playground/maps/families.js';
import { agree, timed } from '../support/measure.js';
import { figure, table } from '../support/report.js';
import { SIDE } from './maps.js';

export function curves(): void {
  const noise = tollsOf('noise50', SIDE);
  const real = square(SIDE, seeded(1));
  const maps = {
    noise50: { toll: noise },
    cave: { toll: tollsOf('cave', SIDE) },
    'real tolls, 0 to 1': { toll: real },
  };
  const [from, to] = [0, SIDE - 1].map((at) => ({ x: at, y: at }));
  const rows = Object.entries(maps).map(([map, options]) => {
    const grid = new Grid({ width: SIDE, height: SIDE, friction: 1, ...options });
    const { ms, result } = timed(() => tradeOffs(grid, from, to));
    agree(map, Math.min(...result.map(({ cost }) => cost)), leastCost(grid, from, to), 1e-9);
    return { map, routes: result.length, tradeOffs: `${figure(ms)} ms` };
  });
  table('The whole curve of toll against walk, 512 x 512, corner to corner', rows);
}
