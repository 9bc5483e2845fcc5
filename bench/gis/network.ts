import { readFileSync } from 'node:fs';
import { connect, type Grid, type Point, type Route, route } from 'breachway';
import { rasterGrid, readGeoTiff, readPlaces } from 'breachway/raster';
import { timed } from '../support/measure.js';
import { figure, table } from '../support/report.js';
import { here } from './tools.js';

const example = (name: string): Buffer => readFileSync(here(`../../examples/${name}`));

/** `connect` on the example valley, against what pairwise routes give once their shared parts are merged. */
export async function network(): Promise<void> {
  const raster = await readGeoTiff(example('valley.tif'));
  const grid = rasterGrid(raster, { toll: await readGeoTiff(example('valley-rivers.tif')) });
  const sites = readPlaces(raster, JSON.parse(example('valley-sites.geojson').toString())).map(
    ({ cells }) => cells,
  );
  const { ms, result } = timed(() => connect(grid, sites));
  if (result === null) throw new Error('the sites are not joined');
  const pairs = sites.flatMap((from, index) =>
    sites.slice(0, index).map((to) => route(grid, from, to) as Route),
  );
  const baselines = {
    'the routes of a minimum spanning tree': spanningRoutes(grid, sites),
    'the routes of all pairs': pairs,
  };
  const gap = (100 * (result.cost - result.lowerBound)) / result.lowerBound;
  table(`Joining ${sites.length} sites in examples/valley.tif`, [
    {
      network: `connect, in ${figure(ms / 1000)} s, with a gap of ${figure(gap)}%`,
      cost: Math.round(result.cost),
    },
    ...Object.entries(baselines).map(([name, routes]) => {
      const cost = mergedCost(grid, routes, raster.transform[1]);
      return {
        network: `${name}, merged`,
        cost: Math.round(cost),
        'connect saves': `${figure(100 * (1 - result.cost / cost))}%`,
      };
    }),
  ]);
}

/** Prim's algorithm over the sites. */
function spanningRoutes(grid: Grid, [first, ...others]: Point[][]): Route[] {
  const joined = [...first];
  const waiting = [...others];
  return others.map(() => {
    const ways = waiting.map((site) => route(grid, joined, site) as Route);
    const best = ways.reduce((a, b) => (b.cost < a.cost ? b : a));
    joined.push(...waiting.splice(ways.indexOf(best), 1)[0]);
    return best;
  });
}

/** Every step and every toll is paid once, however many routes use it. */
function mergedCost(grid: Grid, routes: Route[], cellSize: number): number {
  const costs = new Map<string, number>();
  const name = ({ x, y }: Point): string => `${x},${y}`;
  for (const { path, opened } of routes) {
    for (const cell of opened) costs.set(name(cell), grid.get(cell).toll);
    path.slice(1).forEach((to, index) => {
      const from = path[index];
      const length = cellSize * Math.hypot(to.x - from.x, to.y - from.y);
      costs.set(
        [from, to].map(name).sort().join(' '),
        (length * (grid.get(from).friction + grid.get(to).friction)) / 2,
      );
    });
  }
  return [...costs.values()].reduce((sum, cost) => sum + cost);
}
