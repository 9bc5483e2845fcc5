import { Grid, type Point, route } from 'breachway';
import { seeded, square } from '../../playground/maps/families.js';
import { figure, table } from '../support/report.js';

function turnsOf(path: Point[]): number {
  const headings = path.slice(1).map(({ x, y }, rank) => `${x - path[rank].x},${y - path[rank].y}`);
  return headings.filter((heading, rank) => rank > 0 && heading !== headings[rank - 1]).length;
}

export function turns(): void {
  const rows = [0, 1].map((friction) => {
    const random = seeded(1);
    const counts = Array.from({ length: 1000 }, () => {
      const toll = square(40, () => (random() < 0.1 ? Infinity : 0));
      return route(new Grid({ width: 40, height: 40, toll, friction }), { x: 0, y: 0 }, { x: 39, y: 39 });
    }).flatMap((found) => (found === null ? [] : [turnsOf(found.path)]));
    return { friction, routes: counts.length, turns: figure(counts.reduce((a, b) => a + b) / counts.length) };
  });
  table('The mean turns on 40 x 40 with 10% solid cells and 4 moves, corner to corner', rows);
}
