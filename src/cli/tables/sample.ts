// The table of `field --sample`: the cost at each of some places.
import { InputError } from '../../base/checks.js';
import { attributeRow, csvRow } from '../../formats/csv/write.js';
import { ENCODING_ADVICE, isGarbled } from '../../formats/geojson/attributes.js';
import { forEachCell } from '../../grid/region.js';
import type { Point, Region } from '../../grid/types.js';
import type { Catchments } from '../allocation.js';
import { tell } from '../console.js';
import type { AnyMap } from '../maps/loaded-map.js';
import { eachPlace, isBuried, type NamedPlace, without } from '../places.js';

/** The places that the values of `--sample` name. One that is solid, or has no coordinates, keeps its row, with no cost. */
export async function samplesOf(map: AnyMap, values: string[]): Promise<NamedPlace[]> {
  if (values.includes('outside')) throw new InputError('--sample needs places on the map, not outside');
  const samples = await eachPlace({ ...map, sites: map.study?.samples ?? map.sites }, '--sample', values, '');
  const solid = samples.filter((sample) => (sample.place as Region).runs.length > 0 && isBuried(map, sample));
  if (solid.length > 0) {
    const others = solid.length > 1 ? ` and ${solid.length - 1} more are` : ' is';
    const hint = map.surveyed ? '; --snap DISTANCE moves a place to open ground' : '';
    tell(`--sample: ${solid[0].name}${others} on ${map.solid}, with no cost${hint}`);
  }
  const garbled = samples.find(({ attributes = {} }) => Object.values(attributes).some(isGarbled));
  if (garbled !== undefined)
    tell(`--sample: ${garbled.name} has an attribute in an unknown encoding; ${ENCODING_ADVICE}`);
  return samples;
}

/** The lines of the CSV. A place of several cells has the cost and the source of its cheapest. */
export function sampleTable(map: AnyMap, all: readonly NamedPlace[], catchments: Catchments): string[] {
  const { costAt, sourceAt, ids } = catchments;
  const cheapest = new Map(all.map((sample) => [sample, cheapestIn(sample.place as Region, costAt)]));
  const samples = map.skipsUnreachable
    ? without(all, (sample) => cheapest.get(sample) === undefined, 'not reached')
    : all;
  const fields = [...new Set(samples.flatMap(({ attributes = {} }) => Object.keys(attributes)))];
  const rows = samples.map((sample) => {
    const cell = cheapest.get(sample);
    const found = cell === undefined ? ['', ''] : [costAt(cell), ids[sourceAt(cell) - 1]];
    const attributes = new Map(Object.entries(sample.attributes ?? {}));
    return attributeRow([sample.id, ...found, ...fields.map((field) => textOf(attributes.get(field)))]);
  });
  return [csvRow(headerOf(fields)), ...rows];
}

/** An attribute with the name of one of our columns gets a number. A GIS would not tell `ID` from `id`. */
function headerOf(fields: readonly string[]): string[] {
  const ours = ['id', 'cost', 'source'];
  const taken = new Set(fields.map((field) => field.toLowerCase()));
  const renamed = (field: string): string => {
    let number = 2;
    while (taken.has(`${field}_${number}`.toLowerCase())) number++;
    return `${field}_${number}`;
  };
  return [...ours, ...fields.map((field) => (ours.includes(field.toLowerCase()) ? renamed(field) : field))];
}

function cheapestIn(region: Region, costAt: Catchments['costAt']): Point | undefined {
  let cheapest: Point | undefined;
  let least = Infinity;
  forEachCell(region, (x, y) => {
    const cost = costAt({ x, y });
    if (cost >= least) return;
    least = cost;
    cheapest = { x, y };
  });
  return cheapest;
}

function textOf(value: unknown): string | number {
  if (value === undefined || value === null) return '';
  if (typeof value === 'number') return value;
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}
