import { dirname, resolve } from 'node:path';
import { quote } from '../../formats/lines.js';
import { parseTiled } from '../../formats/tiled/index.js';
import { regionOf } from '../../grid/region.js';
import { readText, readTextSync } from '../files.js';
import { cellMap } from './cell-map.js';
import { type LoadedMap, type ReadOptions, rulesIn } from './loaded-map.js';

export async function load(file: string, options: ReadOptions): Promise<LoadedMap> {
  const readFile = (path: string): string => readTextSync(resolve(dirname(file), path));
  const map = parseTiled(await readText(file), {
    readFile,
    solidLayers: options.solidLayer,
    solidProperties: options.solidProperty,
    friction: options.friction,
    ...rulesIn(options),
  });
  const { origin } = map;
  return cellMap(map.grid, origin, (name) =>
    map.places(name).map((cells) => ({
      name: quote(name) + (cells.length > 0 ? ` at ${cells[0].x + origin.x},${cells[0].y + origin.y}` : ''),
      region: regionOf(cells),
    })),
  );
}
