import { MARKERS } from '../../formats/text/legend.js';
import { parseMap } from '../../formats/text/parse-map.js';
import { InputError } from '../../grid/checks.js';
import { readText } from '../files.js';
import { markedMap } from './cell-map.js';
import { type LoadedMap, type ReadOptions, rulesIn } from './loaded-map.js';

export async function load(file: string, options: ReadOptions): Promise<LoadedMap> {
  const { friction, places } = options;
  // A marker that a place names is no wall, so it may repeat.
  const named = places.filter((place) => MARKERS.includes(place)).map((marker) => [marker, 'marker']);
  const legend = { ...Object.fromEntries(named), ...options.legend };
  const text = await readText(file);
  // ArcGIS saves these as .txt.
  if (/^\s*ncols\s+\d/i.test(text)) throw new InputError('this is an ESRI ASCII grid: give --format asc');
  return markedMap(parseMap(text, { legend, friction, ...rulesIn(options) }));
}
