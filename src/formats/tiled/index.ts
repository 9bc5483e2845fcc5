import { checkSize, InputError, show } from '../../grid/checks.js';
import { Grid, MOVE_OPTIONS } from '../../grid/grid.js';
import { checkOptions } from '../../grid/options.js';
import type { MoveOptions, Point } from '../../grid/types.js';
import { Canvas } from './canvas.js';
import { areaAround } from './cover.js';
import { Documents, parseDocument } from './documents.js';
import type { Fields } from './fields.js';
import { chunksOf, layersOf, listLayers, listNames, type MapLayer } from './layers.js';
import { MarkReader } from './marks.js';
import { ObjectReader } from './objects.js';
import { placesNamed } from './places.js';
import { Projection } from './projection.js';
import type { Area } from './tile-data.js';
import { Tilesets } from './tilesets.js';

/** The options of `parseTiled`. */
export interface TiledOptions extends MoveOptions {
  /** Gives the text of a tileset or template file. `path` is relative to the map's folder, unless saved as absolute. */
  readFile?: (path: string) => string;
  /** Layers or groups, by name or as `group/layer`, whose every tile and object is solid. */
  solidLayers?: readonly string[];
  /** More properties that mean what `collides` does, such as Grid Engine's `ge_collide`. */
  solidProperties?: readonly string[];
  /** The friction of cells that no property gives one. Default 1. */
  friction?: number;
}

/** A Tiled map as a grid. */
export interface TiledMap {
  grid: Grid;
  /** Tiled's tile coordinates of the grid's 0,0. It is 0,0 too, unless the map is infinite. */
  origin: Point;
  /** The grid points that the objects of this name cover. Throws, listing the names, if there is none. */
  place(name: string): Point[];
  /** The same points, in one list for each object: what `connect` takes. */
  places(name: string): Point[][];
}

/**
 * Reads a map saved by the Tiled editor, as TMX or JSON. The properties `collides` or `solid`, `toll`
 * and `friction` of tiles, objects and layers make the grid. Throws if nothing is marked by them or by
 * `solidLayers`, and for a staggered or hexagonal map.
 *
 * O(tiles in all layers).
 *
 * @example
 * const map = parseTiled(text, { solidLayers: ['Walls'] });
 * route(map.grid, map.place('Spawn'), map.place('Exit'));
 */
export function parseTiled(text: string, options: TiledOptions = {}): TiledMap {
  checkOptions('parseTiled', options, ['readFile', 'solidLayers', 'solidProperties', 'friction', ...MOVE_OPTIONS]);
  const { readFile, solidLayers = [], solidProperties = [], friction = 1, ...moveOptions } = options;
  checkNames('solidLayers', solidLayers);
  checkNames('solidProperties', solidProperties);
  const map = parseDocument(text, 'map', 'the map');
  const projection = new Projection(map);
  const size = sizeOf(map);
  const documents = new Documents(readFile);
  const properties = new MarkReader(solidProperties);
  const tilesets = new Tilesets(map.list('tilesets'), documents, properties);
  const reader = new ObjectReader(projection, tilesets, documents, properties);
  const layers = layersOf(map, solidLayers, properties);
  const chunks = layers.map((layer) => chunksOf(layer, projection, size));
  const objects = layers.map((layer) => reader.objectsOf(layer));

  const area =
    size ?? enclosing([...chunks.flat(), ...objects.flat().map(({ outline }) => areaAround(outline))]);
  const grid = new Grid({ ...moveOptions, width: area.width, height: area.height, friction });
  const canvas = new Canvas(grid, area, tilesets);
  layers.forEach((layer, index) => {
    canvas.paintTiles(layer, chunks[index]);
    for (const object of objects[index]) canvas.paintObject(object);
  });
  const missing = properties.missing();
  if (missing !== undefined) {
    throw new InputError(`there is no property ${show(missing)}; ${listNames('properties', [...properties.seen])}`);
  }
  if (!canvas.painted && solidLayers.length + solidProperties.length === 0) throw nothingMarked(layers, [...properties.seen]);

  const places = (name: string): Point[][] => placesNamed(name, objects.flat(), area);
  return { grid, origin: { x: area.x, y: area.y }, place: (name) => places(name).flat(), places };
}

function checkNames(option: string, names: unknown): void {
  if (!Array.isArray(names)) throw new InputError(`${option} must be a list of names, got ${show(names)}`);
  for (const name of names) {
    if (typeof name !== 'string') throw new InputError(`${option} must hold only names, got ${show(name)}`);
  }
}

/** Null for an infinite map, whose stated size means nothing. */
function sizeOf(map: Fields): Area | null {
  if (map.flag('infinite')) return null;
  const size = { x: 0, y: 0, width: map.size('width'), height: map.size('height') };
  checkSize(size.width, size.height);
  return size;
}

function enclosing(areas: Area[]): Area {
  if (areas.length === 0) throw new InputError('the map is infinite and has no tiles');
  return areas.reduce((a, b) => {
    const x = Math.min(a.x, b.x) + 0;
    const y = Math.min(a.y, b.y) + 0;
    const width = Math.max(a.x + a.width, b.x + b.width) - x;
    return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
  }, areas[0]);
}

function nothingMarked(layers: readonly MapLayer[], properties: readonly string[]): InputError {
  const others = `. If another property means solid, name it with \`solidProperties\`; ${listNames('properties', properties)}`;
  return new InputError(
    `nothing is marked solid or costly; ${listLayers(layers)}. ` +
      'Name the solid ones with `solidLayers`, ' +
      'or give tiles or layers the property collides, toll or friction in Tiled' +
      (properties.length > 0 ? others : ''),
  );
}
