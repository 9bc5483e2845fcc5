// Cost rasters against GRASS and scikit-image.

import { FRICTIONS, fieldOf, middleOf } from '../gis/frictions.js';
import { landings } from '../gis/landings.js';
import { layers } from '../gis/layers.js';
import { links } from '../gis/links.js';
import { network } from '../gis/network.js';
import { given, hasGrass, hasPython, Problem, run, runField, worstDifference } from '../gis/tools.js';
import { median, race, timed } from '../support/measure.js';
import { runParts } from '../support/parts.js';
import { figure, ratio, table } from '../support/report.js';

const SIDE = 2000;
const LARGE = 10_000;
const PIXEL = 30;
const ROUNDS = 3;

/** Both sides take turns, and each time their answers are compared. */
function duel(title: string, play: (friction: Float32Array, problem: Problem) => [number, number]): void {
  const rows = Object.entries(FRICTIONS).map(([name, make]) => {
    const friction = make(SIDE);
    const problem = new Problem(friction, middleOf(SIDE), PIXEL);
    const rounds = Array.from({ length: ROUNDS }, () => play(friction, problem));
    const [ours, theirs] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
    return {
      friction: name,
      'ours, ms': figure(ours),
      'theirs, ms': figure(theirs),
      'speed-up': ratio(theirs / ours),
    };
  });
  table(`A ${SIDE} x ${SIDE} field, 8 moves: ${title}`, rows);
}

function library(): void {
  duel('the library, grid build included, against scikit-image, set-up included', (friction, problem) => {
    const [ours, theirs] = [timed(() => fieldOf(friction, PIXEL).toArray()), problem.skimage()];
    worstDifference('scikit-image', ours.result, theirs.costs);
    return [ours.ms, theirs.ms];
  });
}

function command(): void {
  duel('the whole command, GeoTIFF in and out, against r.cost alone', (_, problem) => {
    const [ours, theirs] = [runField(problem), problem.rCost()];
    worstDifference('r.cost', problem.read(ours.out), theirs.costs);
    return [ours.ms, theirs.ms];
  });
}

function tiny(): void {
  const friction = FRICTIONS['white noise'](SIDE);
  friction[SIDE + 1] = 0.00001;
  worstDifference('heap', fieldOf(friction).toArray(), fieldOf(friction, 1, 'heap').toArray());
  const ms = race({ auto: () => fieldOf(friction), heap: () => fieldOf(friction, 1, 'heap') }, ROUNDS, 0);
  table(`A ${SIDE} x ${SIDE} field of white noise with one cell of 0.00001`, [
    { 'auto, ms': figure(ms.auto), 'heap, ms': figure(ms.heap), 'speed-up': ratio(ms.heap / ms.auto) },
  ]);
}

function scaling(what: string, measure: (side: number) => { ms: number; bytes: number }): void {
  const rows = [SIDE, LARGE].map((side) => {
    const { ms, bytes } = measure(side);
    const cells = side * side;
    return {
      side,
      s: figure(ms / 1000),
      'ns a cell': figure((1e6 * ms) / cells),
      'bytes a cell': figure(bytes / cells),
    };
  });
  table(`Time and the peak memory of the process, on white noise: ${what}`, rows);
}

function large(): void {
  scaling("the library, with the caller's 4 bytes a cell", (side) =>
    JSON.parse(run(process.execPath, 'bench/built/one-field.js', side)),
  );
}

function largeCommand(): void {
  scaling('the command', (side) =>
    runField(new Problem(FRICTIONS['white noise'](side), middleOf(side), PIXEL)),
  );
}

await runParts({
  library: given(hasPython, library),
  command: given(hasGrass, command),
  layers: given(hasPython, layers),
  links,
  landings,
  network,
  tiny,
  large,
  'large-command': given(hasPython, largeCommand),
});
