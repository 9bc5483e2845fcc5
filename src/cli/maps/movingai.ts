import { parseMovingAiMap } from '../../formats/movingai/map.js';
import { hasHeader } from '../../formats/text/entries.js';
import { readText } from '../files.js';
import { markedMap } from './cell-map.js';
import { type LoadedMap, type ReadOptions, rulesIn } from './loaded-map.js';
import { textMap } from './text.js';

export async function load(file: string, options: ReadOptions): Promise<LoadedMap> {
  const text = await readText(file);
  // Anyone might save a text map as .map, and its header says what it is.
  if (hasHeader(text)) return textMap(text, options);
  const { legend, friction } = options;
  return markedMap(parseMovingAiMap(text, { legend, friction, ...rulesIn(options) }));
}
