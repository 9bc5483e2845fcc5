import { parseMovingAiMap } from '../../formats/movingai/map.js';
import { readText } from '../files.js';
import { markedMap } from './cell-map.js';
import type { LoadedMap, ReadOptions } from './loaded-map.js';

export async function load(
  file: string,
  { legend, moves, corners, friction }: ReadOptions,
): Promise<LoadedMap> {
  return markedMap(parseMovingAiMap(await readText(file), { legend, moves, corners, friction }));
}
