// The other kinds of step: against plain 8 moves, and against GRASS.
import { field, type GridOptions } from 'breachway';
import { seeded } from '../../playground/maps/families.js';
import { hillsOf, middleOf } from '../gis/frictions.js';
import { given, hasGrass, Problem, runField, worstDifference } from '../gis/tools.js';
import { median, race } from '../support/measure.js';
import { runParts } from '../support/parts.js';
import { figure, ratio, table } from '../support/report.js';
import { FAMILIES, gridOf } from '../weighted/maps.js';

const PIXEL = 30;

/** Langmuir's pace, about, from a fall of 4 to a rise of 4. */
const TABLE = Array.from({ length: 81 }, (_, rank) => (rank - 40) / 10).map(
  (grade) => [grade, 0.72 + (grade > 0 ? 6 : -1) * grade] as const,
);

function kinds(): void {
  const side = 1000;
  const friction = FAMILIES.smooth(side);
  const random = seeded(2);
  const point = () => ({ x: Math.floor(side * random()), y: Math.floor(side * random()) });
  const hills = { elevation: hillsOf(side), cellSize: PIXEL };
  const options: Record<string, Partial<GridOptions>> = {
    '8 moves': {},
    hexagons: { moves: 6 },
    'hexagons in columns': { moves: 6, stagger: 'odd-q' },
    'wrapping both ways': { wrap: 'xy' },
    '10 links': { links: Array.from({ length: 10 }, () => ({ from: point(), to: point(), cost: 5 })) },
    '1,000 links': { links: Array.from({ length: 1000 }, () => ({ from: point(), to: point(), cost: 5 })) },
    'charge: entered': { charge: 'entered' },
    '16 moves': { moves: 16 },
    "Tobler's slope": { ...hills, slope: 'tobler' },
    "Langmuir's slope": { ...hills, slope: 'langmuir' },
    'a slope table of 81 points': { ...hills, slope: TABLE },
    'the same with maxGrade': { ...hills, slope: TABLE, maxGrade: 0.6 },
    'a slope function': { ...hills, slope: (slope) => 1 + Math.abs(slope) },
  };
  const jobs = Object.entries(options).map(([name, more]) => {
    const grid = gridOf(friction, more);
    const ask = () => field(grid, middleOf(side));
    worstDifference(name, ask().toArray(), field(grid, middleOf(side), { engine: 'heap' }).toArray());
    return [name, ask];
  });
  const ms = race<string>(Object.fromEntries(jobs), 7, 1);
  table(
    'A field on 1000 x 1000 smooth',
    Object.entries(ms).map(([steps, time]) => ({
      steps,
      ms: figure(time),
      'over 8 moves': figure(time / ms['8 moves']),
    })),
  );
}

function command(): void {
  const problem = new Problem(hillsOf(2000), middleOf(2000), PIXEL);
  const rounds = Array.from({ length: 3 }, () => {
    const [ours, theirs] = [runField(problem, '--slope', 'langmuir'), problem.rWalk()];
    worstDifference('r.walk', problem.read(ours.out), theirs.costs);
    return [ours.ms, theirs.ms];
  });
  const [ours, theirs] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  table('Walking times on 2000 x 2000: the whole command, GeoTIFF in and out, against r.walk alone', [
    { 'ours, ms': figure(ours), 'theirs, ms': figure(theirs), 'speed-up': ratio(theirs / ours) },
  ]);
}

await runParts({ kinds, command: given(hasGrass, command) });
