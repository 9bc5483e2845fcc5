import { InputError } from '../../src/base/checks.js';
import { parseDocument } from '../../src/formats/tiled/documents.js';
import { parseTiled, type TiledMap } from '../../src/formats/tiled/index.js';
import { layersOf } from '../../src/formats/tiled/layers.js';
import type { Point } from '../../src/grid/types.js';
import { MAX_PLACES } from '../model/setup.js';
import { fromGrid, type Imported, namedPins } from './from-grid.js';
import type { Source } from './import.js';

const namesIn = (list = ''): string[] =>
  list
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);

export function readTiled({ text, solidLayers, solidProperties, companions }: Source): Imported {
  const readFile = (path: string): string => {
    const found = companions?.get(path.slice(path.lastIndexOf('/') + 1));
    if (found === undefined) throw new InputError('drop or choose that file too');
    return found;
  };
  const solids = { solidLayers: namesIn(solidLayers), solidProperties: namesIn(solidProperties) };
  const map = parseTiled(text, { readFile, ...solids, friction: 1 });
  const { pins, note } = namedPins(namedObjects(map, text).slice(0, MAX_PLACES));
  return { setup: fromGrid(map.grid, 1, pins.length > 0 ? pins : undefined), note };
}

/** One open cell of each object that has a name. */
function namedObjects(map: TiledMap, text: string): (Point & { name: string })[] {
  const objects = layersOf(parseDocument(text, 'map', 'the map'), []).flatMap(({ fields }) =>
    fields.list('objects'),
  );
  const names = new Set(objects.map((object) => object.text('name')).filter((name) => name !== ''));
  return [...names].slice(0, MAX_PLACES).flatMap((name) =>
    cellsNamed(map, name).flatMap((cells) => {
      const open = cells.find((point) => map.grid.get(point).toll + map.grid.get(point).friction < Infinity);
      return open ? [{ ...open, name }] : [];
    }),
  );
}

function cellsNamed(map: TiledMap, name: string): Point[][] {
  try {
    return map.places(name);
  } catch (error) {
    // An object that lies off the map is no place, but no fault either.
    if (error instanceof InputError) return [];
    throw error;
  }
}
