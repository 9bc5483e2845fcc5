import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../base/checks.js';
import { quote } from '../../formats/lines.js';
import { type Meaning, Symbols } from '../../formats/text/legend.js';
import type { MapOptions } from '../../formats/text/options.js';
import { readMap } from '../../formats/text/parse-map.js';
import { boardOf, type Grid } from '../../grid/grid.js';
import { tell } from '../console.js';
import { readText } from '../files.js';
import { markedMap } from './cell-map.js';
import { type LoadedMap, type ReadOptions, type Rules, rulesIn } from './loaded-map.js';

export async function load(file: string, options: ReadOptions): Promise<LoadedMap> {
  const text = await readText(file);
  // ArcGIS saves these as .txt.
  if (/^\s*ncols\s+\d/i.test(text)) throw new InputError('this is an ESRI ASCII grid: give --format asc');
  return textMap(text, options);
}

/** A text map, with or without a header. */
export function textMap(text: string, options: ReadOptions): LoadedMap {
  const given = { legend: options.legend, friction: options.friction, ...rulesIn(options) };
  const { header, ...map } = readMap(text, given, options.places);
  const replaced = header ? replacedIn(header.options, given, map.grid) : [];
  if (replaced.length > 0) tell(`the options replace the header's ${replaced.join(', ')}`);
  return { ...markedMap(map), question: map.question };
}

/** What a header says that does not hold for `grid`, because of the options `given`. */
function replacedIn(said: MapOptions, given: MapOptions, grid: Grid): string[] {
  const { legend = {}, friction = 0 } = said;
  const holds = { ...boardOf(grid).shape.rules, friction: given.friction ?? friction };
  const names = [...Object.keys(rulesIn(said)), 'friction'] as (keyof Rules | 'friction')[];
  const rules = names.filter((name) => said[name] !== undefined && said[name] !== holds[name]);
  const meaningIn = (entries: MapOptions['legend'] = {}, symbol: string): Meaning | undefined =>
    new Symbols({}, { [symbol]: entries[symbol] }, holds.friction).get(symbol);
  const symbols = Object.keys(given.legend ?? {}).filter(
    (symbol) =>
      Object.hasOwn(legend, symbol) &&
      !isDeepStrictEqual(meaningIn(legend, symbol), meaningIn(given.legend, symbol)),
  );
  return [
    ...rules.map((name) => `${name}: ${said[name]}`),
    ...symbols.map((symbol) => `meaning of ${quote(symbol)}`),
  ];
}
