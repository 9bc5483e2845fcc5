import { checkChoice, InputError, show } from '../base/checks.js';
import type { Raster } from '../geo/types.js';

const METRES = { m: 1, ft: 0.3048, 'us-ft': 1200 / 3937 } as const;
const SECONDS = { s: 1, min: 60, h: 3600 } as const;

/** Metres, international feet, or US survey feet. */
export type HeightUnit = keyof typeof METRES;

/** Seconds, minutes or hours. */
export type TimeUnit = keyof typeof SECONDS;

export const HEIGHT_UNITS = Object.keys(METRES) as HeightUnit[];
export const TIME_UNITS = Object.keys(SECONDS) as TimeUnit[];

/** How files spell a unit of height, after any number and before any remark such as "above sea level". */
const SPELLINGS: readonly [RegExp, number][] = [
  [/^(us ?(survey )?(ft|foot|feet)|(ft|foot|feet) ?us)\b/, METRES['us-ft']],
  [/^(international )?(ft|foot|feet)\b/, METRES.ft],
  [/^(m|masl|met(re|er)s?)\b/, 1],
  [/^(dm|decimet(re|er)s?)\b/, 0.1],
  [/^(cm|centimet(re|er)s?)\b/, 0.01],
  [/^(mm|millimet(re|er)s?)\b/, 0.001],
  [/^(km|kilomet(re|er)s?)\b/, 1000],
];

/** What some programs write when they were told no unit. */
const UNSTATED = /^(unknown|none|unspecified|undefined|unitless|n\/?a|1|-)$/i;

export function secondsIn(unit: TimeUnit = 's'): number {
  return SECONDS[checkChoice<TimeUnit>('timeUnit', unit, TIME_UNITS)];
}

/** The metres in a unit of height: as `given`, else as the file declares, else 1 if the map is in metres too. */
export function metresPerHeightOf(
  { unit, crs }: Pick<Raster, 'unit' | 'crs'>,
  metresPerLength: number,
  given: HeightUnit | undefined,
): number {
  if (given !== undefined) return METRES[checkChoice<HeightUnit>('heightUnit', given, HEIGHT_UNITS)];
  if (unit !== undefined && !UNSTATED.test(unit)) {
    const [, count = '1', name] = /^(\d*\.?\d+)?\s*(.*)$/s.exec(unit.toLowerCase()) as RegExpExecArray;
    const metres = SPELLINGS.find(([spelling]) => spelling.test(name.replace(/[\s_.()-]+/g, ' ')))?.[1];
    if (metres !== undefined && Number(count) > 0) return Number(count) * metres;
    throw unclear(`the file says that its heights are in ${show(unit)}, which is no length that we know`);
  }
  if (crs?.metresPerHeight !== undefined) return crs.metresPerHeight;
  if (metresPerLength === 1) return 1;
  throw unclear(
    `the map's unit is ${Number(metresPerLength.toPrecision(7))} m, so its heights could be in feet or in metres`,
  );
}

function unclear(cause: string): InputError {
  const [metres, feet, surveyFeet] = HEIGHT_UNITS.map((value) => ({ option: 'heightUnit', value }));
  return new InputError([`${cause}: say which with `, feet, ', ', surveyFeet, ' or ', metres]);
}
