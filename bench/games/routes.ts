import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Grid } from 'breachway';
import { parseMovingAiMap, parseScenarios } from 'breachway/movingai';
import { seeded, smooth, square, tollsOf } from '../../playground/maps/families.js';
import { geometricMean } from '../support/measure.js';
import { ratio, table } from '../support/report.js';
import { contest, type Outcome } from './contest.js';
import { generatedMaps, randomTrips, SIDE } from './maps.js';
import { easystar, ngraphPath, pathFindingJs } from './peers.js';

const TRIPS = 30;
/** The peers take about half a second for each of these. */
const SLOW_TRIPS = 6;
const size = { width: SIDE, height: SIDE };

function report(title: string, outcomes: Outcome[]): void {
  const mean = {
    map: 'geometric mean',
    'speed-up': ratio(geometricMean(outcomes.map(({ speedUp }) => speedUp))),
  };
  table(title, [...outcomes.map(({ row }) => row), ...(outcomes.length > 1 ? [mean] : [])]);
}

export function uniform(): void {
  report(
    `Floor and solid cells, 8 moves, 512 x 512: the mean of ${TRIPS} random trips`,
    generatedMaps().map(([name, grid]) => contest(name, grid, randomTrips(grid, TRIPS), pathFindingJs(grid))),
  );
}

/** Each `.scen` file on the command line needs its map beside it. */
export function scenarios(): void {
  const outcomes = process.argv
    .filter((word) => word.endsWith('.scen'))
    .map((file) => {
      const all = parseScenarios(readFileSync(file, 'utf8'));
      const count = Math.min(TRIPS, all.length);
      const trips = Array.from(
        { length: count },
        (_, rank) => all[Math.floor(((rank + 0.5) * all.length) / count)],
      );
      const name = basename(all[0].map);
      const { grid } = parseMovingAiMap(readFileSync(join(dirname(file), name), 'utf8'), {
        legend: { W: 'solid' },
      });
      const outcome = contest(name, grid, trips, pathFindingJs(grid));
      trips.forEach(({ line, length, tolerance }, index) => {
        if (Math.abs(outcome.costs[index] - length) <= tolerance) return;
        throw new Error(`${file}:${line}: we say ${outcome.costs[index]} and the file says ${length}`);
      });
      return outcome;
    });
  if (outcomes.length > 0)
    report(`Moving AI: the mean of ${TRIPS} scenarios, spread evenly over each file`, outcomes);
}

export function weighted(): void {
  const random = seeded(1);
  const frictions = {
    'smooth friction, 1 to 9': smooth(SIDE, random, 1, 9),
    'random whole friction, 1 to 9': square(SIDE, () => 1 + Math.floor(9 * random())),
  };
  report(
    `Weighted, 8 moves, 512 x 512: the mean of ${SLOW_TRIPS} random trips`,
    Object.entries(frictions).map(([name, friction]) => {
      const grid = new Grid({ ...size, friction, moves: 8 });
      return contest(name, grid, randomTrips(grid, SLOW_TRIPS), ngraphPath(grid, 8));
    }),
  );
}

export function walls(): void {
  const grid = new Grid({ ...size, toll: tollsOf('noise50', SIDE) });
  const peers = { ...easystar(grid), ...ngraphPath(grid, 4) };
  const corners = [{ from: { x: 0, y: 0 }, to: { x: SIDE - 1, y: SIDE - 1 } }];
  report('Fewest walls, 4 moves, 512 x 512', [
    contest('noise50, corner to corner', grid, corners, peers),
    contest(`noise50, ${SLOW_TRIPS} random trips`, grid, randomTrips(grid, SLOW_TRIPS), peers),
  ]);
}
