import { MARKERS } from '../../formats/text/legend.js';
import { parseMap } from '../../formats/text/parse-map.js';
import { readText } from '../files.js';
import { markedMap } from './cell-map.js';
import type { LoadedMap, ReadOptions } from './loaded-map.js';

export async function load(file: string, options: ReadOptions): Promise<LoadedMap> {
  const { moves, corners, friction, places } = options;
  // A marker that a place names is no wall, so it may repeat.
  const named = places.filter((place) => MARKERS.includes(place)).map((marker) => [marker, 'marker']);
  const legend = { ...Object.fromEntries(named), ...options.legend };
  return markedMap(parseMap(await readText(file), { legend, moves, corners, friction }));
}
