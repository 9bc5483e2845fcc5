// The table of `field --coverage`: how many people are within each band of cost, by zone and by source.
import { InputError } from '../../base/checks.js';
import { tieLimit } from '../../base/ties.js';
import { formatNumber } from '../../draw/numbers.js';
import { csvRow } from '../../formats/csv/write.js';
import { count } from '../../formats/lines.js';
import type { Id } from '../../formats/map-lines.js';
import { Cover } from '../../geo/cover.js';
import type { RasterReader, RasterWindow } from '../../geo/types.js';
import { indexIn, partsOf, wholeOf } from '../../geo/window.js';
import { forEachRun } from '../../grid/region.js';
import type { Catchments } from '../allocation.js';
import { tell } from '../console.js';
import { inFile } from '../files.js';
import type { AnyMap, Site } from '../maps/loaded-map.js';

/** The side of the squares in which people are read, in cells. */
const SQUARE = 1024;

/** Who lives on the map, and in which zone. */
export interface Population {
  people: RasterReader;
  /** The first is empty, and stands for no zone. */
  zoneIds: Id[];
  /** For each cell of a window, an index into `zoneIds`. */
  zonesIn(window: RasterWindow): Uint32Array;
}

export async function populationOf(
  map: AnyMap,
  file: string,
  { zones, zoneField }: { zones?: string; zoneField?: string },
): Promise<Population> {
  const { study } = map;
  if (study === undefined) throw new InputError('--population applies only to a raster');
  const people = await inFile(`--population ${file}`, () => study.people(file));
  const areas =
    zones === undefined ? [] : await inFile(`--zones ${zones}`, () => study.zones(zones, zoneField));
  return { people, ...zonesOf(areas) };
}

/** Areas with the same id are one zone. A cell that two zones share is the first's, so that nobody is counted twice. */
function zonesOf(areas: readonly Site[]): Omit<Population, 'people'> {
  const [zoneIds, numbers] = distinct(areas.map(({ id, name }) => id ?? name));
  const cover = new Cover(areas.map(({ region }) => region));
  let shared = 0;
  areas.forEach(({ region }, index) => {
    forEachRun(region, (y, from, to) =>
      cover.forEachIn(y, from, to, (left, right, first) => {
        if (numbers[first] !== numbers[index]) shared += right - left;
      }),
    );
  });
  if (shared > 0) tell(`--zones: they overlap in ${count(shared, 'cell')}, whose people go to the first`);
  const zonesIn = (window: RasterWindow): Uint32Array => {
    const zones = new Uint32Array(window.width * window.height);
    for (let y = window.y; y < window.y + window.height; y++) {
      cover.forEachIn(y, window.x, window.x + window.width, (left, right, first) =>
        zones.fill(numbers[first], indexIn(window, left, y), indexIn(window, right, y)),
      );
    }
    return zones;
  };
  return { zoneIds, zonesIn };
}

/** An empty id and then each of `ids` once, and where each of `ids` is in that list. */
function distinct(ids: readonly Id[]): [distinct: Id[], numbers: number[]] {
  const numbers = new Map([...new Set(ids)].map((id, index) => [id, index + 1]));
  return [['', ...numbers.keys()], ids.map((id) => numbers.get(id) as number)];
}

/** The lines of the CSV, and a line of words for each band. `unit` follows a cost. */
export function coverageOf(
  { people, zoneIds, zonesIn }: Population,
  { costAt, sourceAt, ids }: Catchments,
  bands: readonly number[],
  unit: string,
): { rows: string[]; summary: string[] } {
  const costs = [...new Set(bands)].sort((a, b) => a - b);
  const limits = [
    ...costs.map((cost) => Math.min(tieLimit(cost), Number.MAX_VALUE)),
    Number.MAX_VALUE,
    Infinity,
  ];
  const bandNames = [...costs, 'beyond', 'unreached'];
  const [sourceIds, sourceNumbers] = distinct(ids);

  // A key counts zones, then sources, then bands, which is the order of the rows.
  const sums = new Map<number, number>();
  for (const square of partsOf(wholeOf(people), SQUARE)) {
    const zones = zonesIn(square);
    people.read(square).values.forEach((inhabitants: number, index: number) => {
      if (inhabitants === 0 || !Number.isFinite(inhabitants)) return;
      const point = { x: square.x + (index % square.width), y: square.y + Math.floor(index / square.width) };
      const cost = costAt(point);
      const zone = zones[index];
      const source = cost === Infinity ? 0 : sourceNumbers[sourceAt(point) - 1];
      const band = limits.findIndex((limit) => cost <= limit);
      const key = (zone * sourceIds.length + source) * limits.length + band;
      sums.set(key, (sums.get(key) ?? 0) + inhabitants);
    });
  }

  const rows = [csvRow(['zone', 'source', 'band', 'population'])];
  const byBand = limits.map(() => 0);
  for (const [key, sum] of [...sums].sort(([a], [b]) => a - b)) {
    const band = key % limits.length;
    const source = Math.floor(key / limits.length) % sourceIds.length;
    const zone = Math.floor(key / (limits.length * sourceIds.length));
    rows.push(csvRow([zoneIds[zone], sourceIds[source], bandNames[band], sum]));
    byBand[band] += sum;
  }
  return { rows, summary: summaryOf(costs, byBand, unit) };
}

function summaryOf(costs: readonly number[], byBand: readonly number[], unit: string): string[] {
  const upTo = (end: number): number => byBand.slice(0, end).reduce((sum, people) => sum + people, 0);
  const all = Math.round(upTo(byBand.length));
  return costs.map(
    (cost, band) => `${Math.round(upTo(band + 1))} of ${all} people within ${formatNumber(cost)}${unit}`,
  );
}
