import { type Cell, Grid, type GridOptions, route } from 'breachway';
import { seeded, square, tollsOf } from '../../playground/maps/families.js';
import { agree, race } from '../support/measure.js';
import { figure, ratio, table } from '../support/report.js';

const SMALL = 100;
const LARGE = 4000;
const EDITS = 1000;

interface Kind extends Pick<GridOptions, 'moves'> {
  /** A layer is one number, or a small map that the large one repeats. */
  toll: number | Float32Array;
  friction: number | Float32Array;
  /** The edits take turns. Each is made to the cell halfway along the trip. */
  edits: Cell[];
}

const random = seeded(1);
const noise = tollsOf('noise50', SMALL);
const scatter = square(SMALL, (_, y) => (y !== 50 && random() < 0.1 ? Infinity : 0));
const mud = square(SMALL, () => 1 + Math.floor(9 * random()));
const wall = [{ toll: Infinity }, { toll: 0 }];
const door = [{ toll: 1 }, { toll: 0 }];

const KINDS: Record<string, Kind> = {
  'floor and solid, 8 moves': { toll: scatter, friction: 1, moves: 8, edits: wall },
  'floor and solid, 4 moves': { toll: scatter, friction: 1, edits: wall },
  'weighted, 8 moves': { toll: 0, friction: mud, moves: 8, edits: wall },
  'noise50, no friction': { toll: noise, friction: 0, edits: door },
  'free floor': { toll: 0, friction: 0, edits: door },
  'noise50, a toll of 2.5 comes and goes': { toll: noise, friction: 0, edits: [{ toll: 2.5 }, { toll: 0 }] },
  'floor and solid, mud comes and goes': {
    toll: scatter,
    friction: 1,
    moves: 8,
    edits: [{ friction: 5 }, { friction: 1 }],
  },
};

/** Makes the edits, each followed by a route between cells 10 apart, and returns the sum of the costs. */
function jobOn(side: number, { toll, friction, moves, edits }: Kind): () => number {
  const repeat = (layer: number | Float32Array): number | Float32Array =>
    typeof layer === 'number' ? layer : square(side, (x, y) => layer[(y % SMALL) * SMALL + (x % SMALL)]);
  const grid = new Grid({ width: side, height: side, toll: repeat(toll), friction: repeat(friction), moves });
  const middle = Math.floor(side / 2 / SMALL) * SMALL + 50;
  const [from, edited, to] = [-5, 0, 5].map((dx) => ({ x: middle + dx, y: middle }));
  return () => {
    let sum = 0;
    for (let turn = 0; turn < EDITS; turn++) {
      grid.set(edited, edits[turn % edits.length]);
      sum += route(grid, from, to)?.cost ?? Infinity;
    }
    return sum;
  };
}

export function edits(): void {
  const rows = Object.entries(KINDS).map(([name, kind]) => {
    const jobs = { small: jobOn(SMALL, kind), large: jobOn(LARGE, kind) };
    agree(name, jobs.large(), jobs.small(), 1e-9);
    const { small, large } = race(jobs, 5, 1);
    const each = (ms: number): string => `${figure((1000 * ms) / EDITS)} µs`;
    return { grid: name, '100 x 100': each(small), '4000 x 4000': each(large), ratio: ratio(large / small) };
  });
  table('An edit, then a route between cells 10 apart', rows);
}
