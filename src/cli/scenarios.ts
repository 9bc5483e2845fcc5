import { existsSync } from 'node:fs';
import { dirname, join, win32 } from 'node:path';
import { InputError } from '../base/checks.js';
import { formatNumber } from '../draw/numbers.js';
import { count } from '../formats/lines.js';
import { parseMovingAiMap, parseScenarios, type Scenario } from '../formats/movingai/index.js';
import type { Grid } from '../grid/grid.js';
import type { SearchOptions } from '../queries/options.js';
import { route } from '../queries/route.js';
import { EXIT, printLines } from './console.js';
import { inFile, readText } from './files.js';
import { withProgress } from './progress.js';

export interface Options extends Pick<SearchOptions, 'engine'> {
  map?: string;
  json?: boolean;
}

interface Run {
  scenario: Scenario;
  found: number;
  milliseconds: number;
}

interface Terrains {
  land: Grid;
  water: Grid;
}

const MISMATCHES_SHOWN = 20;

/** Answers the command. */
export async function scen(file: string, { map, engine, json }: Options): Promise<void> {
  const scenarios = await inFile(file, async () => {
    const parsed = parseScenarios(await readText(file));
    if (parsed.length === 0) throw new InputError('there are no scenarios');
    return parsed;
  });
  const grids = await gridsOf(scenarios, file, map);
  const runs = await withProgress((report) =>
    scenarios.map((scenario, index): Run => {
      report(index / scenarios.length, `${index} of ${scenarios.length}`);
      const start = performance.now();
      const found = route(grids[index], scenario.from, scenario.to, { engine })?.length ?? Infinity;
      return { scenario, found, milliseconds: performance.now() - start };
    }),
  );
  const wrong = runs.filter((run) => !matches(run));
  if (wrong.length > 0) process.exitCode = EXIT.mismatch;
  await printLines(json ? [jsonOf(runs, wrong)] : summaryOf(runs, wrong));
}

/** Published files give a length of 0 to a pair with no way through. */
function matches({ scenario: { length, tolerance }, found }: Run): boolean {
  return found === Infinity ? length === 0 : Math.abs(found - length) <= tolerance;
}

/** The grid of each scenario. A map is read once, however many name it. */
async function gridsOf(scenarios: Scenario[], file: string, given: string | undefined): Promise<Grid[]> {
  const known = new Map<string, Terrains>();
  const grids: Grid[] = [];
  for (const { line, map, width, height, from } of scenarios) {
    let terrains = known.get(given ?? map);
    if (terrains === undefined) {
      const path = given ?? (await inFile(file, () => findMap(file, map, line)));
      terrains = await inFile(path, async () => terrainsOf(await readText(path)));
      known.set(given ?? map, terrains);
    }
    const { land, water } = terrains;
    if (land.width !== width || land.height !== height) {
      const cause = `the scenario is for a ${width} x ${height} map, but ${given ?? map} is ${land.width} x ${land.height}`;
      throw new InputError(`${file}: line ${line}: ${cause}`);
    }
    grids.push(land.get(from).toll < Infinity ? land : water);
  }
  return grids;
}

/** No route leaves the terrain that it starts on. Apart, the two need no links, which would rule out the fastest engines. */
function terrainsOf(text: string): Terrains {
  const land = parseMovingAiMap(text, { legend: { W: 'solid' } }).grid;
  if (!text.includes('W')) return { land, water: land };
  const { grid } = parseMovingAiMap(text, { legend: { W: 0, '.': 'solid', G: 'solid', S: 'solid' } });
  return { land, water: grid };
}

/** The map column often names a folder that only the file's author had. */
function findMap(file: string, map: string, line: number): string {
  const tried = [...new Set([join(dirname(file), map), join(dirname(file), win32.basename(map)), map])];
  const found = tried.find((path) => existsSync(path));
  if (found !== undefined) return found;
  throw new InputError(`line ${line}: found no map at ${tried.join(' or ')}; name it with --map`);
}

function timesOf(runs: Run[]): Record<'total' | 'mean' | 'median' | 'slowest', number> {
  const times = Float64Array.from(runs, (run) => run.milliseconds).sort();
  const total = times.reduce((sum, time) => sum + time);
  return {
    total,
    mean: total / times.length,
    median: times[times.length >> 1],
    slowest: times[times.length - 1],
  };
}

function jsonOf(runs: Run[], wrong: Run[]): string {
  const mismatches = wrong.map(({ scenario: { line, from, to, length }, found }) => ({
    line,
    from,
    to,
    published: length,
    found,
  }));
  return JSON.stringify({ scenarios: runs.length, mismatches, milliseconds: timesOf(runs) });
}

function summaryOf(runs: Run[], wrong: Run[]): string[] {
  const faults = wrong.slice(0, MISMATCHES_SHOWN).map(({ scenario: { line, from, to, length }, found }) => {
    const ours = found < Infinity ? formatNumber(found) : 'no way through';
    return `line ${line}: mismatch from ${from.x},${from.y} to ${to.x},${to.y}: published ${length}, found ${ours}`;
  });
  if (wrong.length > faults.length) faults.push(`and ${wrong.length - faults.length} more`);
  const times = Object.entries(timesOf(runs)).map(([name, time]) => `${name} ${formatNumber(time, 3)} ms`);
  return [
    ...faults,
    `${runs.length - wrong.length} of ${count(runs.length, 'scenario')} match the published lengths`,
    times.join(', '),
  ];
}
