// A field at 10,000 x 10,000 against our own time per cell at 1000 x 1000.
import { field, Grid, leastCost } from 'breachway';
import { seeded } from '../../playground/maps/families.js';
import { agree, race } from '../support/measure.js';
import { figure, table } from '../support/report.js';

const from = { x: 0, y: 0 };

function measure(side: number): Record<string, string> {
  const cells = side * side;
  const random = seeded(1);
  const toll = new Uint8Array(cells).map(() => +(random() < 0.5));
  const grid = new Grid({ width: side, height: side, toll });
  const { ms } = race({ ms: () => field(grid, from) }, 5);
  const bytes = process.resourceUsage().maxRSS * 1024 - idle;
  const to = { x: side - 1, y: side - 1 };
  agree(`${side} x ${side}`, field(grid, from).at(to), leastCost(grid, from, to, { engine: 'buckets' }));
  return {
    side: String(side),
    field: `${figure(ms)} ms`,
    'per cell': `${figure((ms * 1e6) / cells)} ns`,
    'peak memory per cell, with the input': side > 1000 ? `${figure(bytes / cells)} bytes` : '',
  };
}

const idle = process.memoryUsage().rss;
table('A field on noise50, by size', [measure(1000), measure(10_000)]);
