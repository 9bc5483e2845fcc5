// Cost rasters against GRASS and scikit-image.

import { seeded } from '../../playground/maps/families.js';
import { burn } from '../gis/burn.js';
import { formats, systems } from '../gis/formats.js';
import { FRICTIONS, fieldOf, middleOf } from '../gis/frictions.js';
import { landings } from '../gis/landings.js';
import { layers, resampling, study } from '../gis/layers.js';
import { links } from '../gis/links.js';
import { network } from '../gis/network.js';
import { sizes } from '../gis/sizes.js';
import { sweep } from '../gis/sweep.js';
import { tiledOutputs, windows } from '../gis/tiles.js';
import { given, hasGrass, hasPython, Problem, run, runField, worstDifference } from '../gis/tools.js';
import { median, race, timed } from '../support/measure.js';
import { runParts } from '../support/parts.js';
import { figure, ratio, table } from '../support/report.js';

const SIDE = 2000;
const LARGE = 10_000;
const PIXEL = 30;
const ROUNDS = 3;

function answers(): void {
  const side = 400;
  const random = seeded(2);
  const noise = FRICTIONS['white noise'](side);
  const patchy = (chance: number, value: number): Float32Array =>
    noise.map((friction, index) =>
      index !== (side * side + side) / 2 && random() < chance ? value : friction,
    );
  const cases = {
    'white noise': noise,
    smooth: FRICTIONS.smooth(side),
    '40% nodata': patchy(0.4, Infinity),
    '20% zero': patchy(0.2, 0),
    'eight orders of magnitude': noise.map(() => 10 ** (8 * random() - 4)),
  };
  const rows = Object.entries(cases).map(([name, friction]) => {
    const problem = new Problem(friction, middleOf(side), PIXEL);
    const ours = fieldOf(friction, PIXEL).toArray();
    return {
      friction: name,
      'r.cost': worstDifference(name, ours, problem.rCost().costs).toExponential(0),
      MCP_Geometric: worstDifference(name, ours, problem.skimage().costs).toExponential(0),
    };
  });
  table(`Worst relative difference over a ${side} x ${side} field`, rows);
}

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
  formats: given(hasPython, formats),
  windows: given(hasPython, windows),
  tiled: given(hasPython, tiledOutputs),
  systems: given(hasPython, systems),
  sweep: given(hasPython, sweep),
  burn: given(hasPython, burn),
  sizes: given(hasPython, sizes),
  answers: given(hasGrass, answers),
  library: given(hasPython, library),
  command: given(hasGrass, command),
  resampling: given(hasPython, resampling),
  layers: given(hasPython, layers),
  study: given(hasGrass, study),
  links,
  landings,
  network,
  tiny,
  large,
  'large-command': given(hasPython, largeCommand),
});
