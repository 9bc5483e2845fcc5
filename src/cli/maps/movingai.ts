import { parseMovingAiMap } from '../../formats/movingai/map.js';
import { readText } from '../files.js';
import { markedMap } from './cell-map.js';
import { type LoadedMap, type ReadOptions, rulesIn } from './loaded-map.js';

export async function load(file: string, options: ReadOptions): Promise<LoadedMap> {
  const { legend, friction } = options;
  return markedMap(parseMovingAiMap(await readText(file), { legend, friction, ...rulesIn(options) }));
}
