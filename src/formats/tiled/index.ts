import { InputError, show } from '../../base/checks.js';
import { checkOptions } from '../../base/options.js';
import { Grid, MOVE_OPTIONS } from '../../grid/grid.js';
import type { MoveOptions, Point } from '../../grid/types.js';
import { moved } from './area.js';
import { Canvas } from './canvas.js';
import { Documents, parseDocument } from './documents.js';
import { checkSpan, extentOf, sizeOf } from './extent.js';
import { chunksOf, layersOf, listLayers, listNames, type MapLayer } from './layers.js';
import { MarkReader } from './marks.js';
import { movesOf } from './moves.js';
import { ObjectReader } from './objects.js';
import { placesNamed } from './places.js';
import { Projection } from './projection.js';
import { Tilesets } from './tilesets.js';

/** The options of `parseTiled`. */
export interface TiledOptions extends MoveOptions {
  /** Gives the text of a tileset or template file. `path` is relative to the map's folder, unless saved as absolute. */
  readFile?: (((path: string) => string) | undefined) | undefined;
  /** Layers or groups, by name or as `group/layer`, whose every tile and object is solid. */
  solidLayers?: readonly string[] | undefined;
  /** More properties that mean what `collides` does, such as Grid Engine's `ge_collide`. */
  solidProperties?: readonly string[] | undefined;
  /** The friction of cells that no property gives one. Default 1. */
  friction?: number | undefined;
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
 * and `friction` of tiles, objects and layers make the grid, with the collision shapes of tiles. A hexagonal
 * map gets 6 moves. Throws if nothing is marked, and for a staggered isometric map.
 *
 * O(tiles in all layers).
 *
 * @example
 * const map = parseTiled(text, { solidLayers: ['Walls'] });
 * route(map.grid, map.place('Spawn'), map.place('Exit'));
 */
export function parseTiled(text: string, options: TiledOptions = {}): TiledMap {
  checkOptions('parseTiled', options, [
    'readFile',
    'solidLayers',
    'solidProperties',
    'friction',
    ...MOVE_OPTIONS,
  ]);
  const { readFile, solidLayers = [], solidProperties = [], friction = 1, ...moveOptions } = options;
  checkNames('solidLayers', solidLayers);
  checkNames('solidProperties', solidProperties);
  const map = parseDocument(text, 'map', 'the map');
  const projection = new Projection(map);
  const { lattice } = projection;
  const size = sizeOf(map);
  const documents = new Documents(readFile);
  const properties = new MarkReader(solidProperties);
  const tilesets = new Tilesets(map.list('tilesets'), documents, properties);
  const reader = new ObjectReader(projection, tilesets, documents, properties);
  const layers = layersOf(map, solidLayers, properties);
  const chunks = layers.map((layer) => chunksOf(layer, size));
  const objects = layers.map((layer) => reader.objectsOf(layer));

  const movedChunks = layers.flatMap((layer, index) =>
    projection.nearestMoves(layer.offset).flatMap((move) => chunks[index].map((chunk) => moved(chunk, move))),
  );
  const area = size ?? extentOf(movedChunks, objects.flat(), lattice);
  for (const object of objects.flat()) checkSpan(object, area, lattice);
  const origin = { x: area.x, y: area.y };
  const moves = movesOf(moveOptions, projection.stagger, origin);
  const grid = new Grid({ ...moves, width: area.width, height: area.height, friction });
  const canvas = new Canvas(grid, area, tilesets, projection);
  layers.forEach((layer, index) => {
    canvas.paintTiles(layer, chunks[index]);
    for (const object of objects[index]) canvas.paintObject(object);
  });
  const missing = properties.missing();
  if (missing !== undefined) {
    throw new InputError(
      `there is no property ${show(missing)}; ${listNames('properties', [...properties.seen])}`,
    );
  }
  if (!canvas.painted && solidLayers.length + solidProperties.length === 0)
    throw nothingMarked(layers, [...properties.seen]);

  const places = (name: string): Point[][] => placesNamed(name, objects.flat(), area, lattice);
  return { grid, origin, place: (name) => places(name).flat(), places };
}

function checkNames(option: string, names: unknown): void {
  if (!Array.isArray(names)) throw new InputError(`${option} must be a list of names, got ${show(names)}`);
  for (const name of names) {
    if (typeof name !== 'string') throw new InputError(`${option} must hold only names, got ${show(name)}`);
  }
}

function nothingMarked(layers: readonly MapLayer[], properties: readonly string[]): InputError {
  const others = [
    '. If another property means solid, name it with ',
    { option: 'solidProperties' },
    `; ${listNames('properties', properties)}`,
  ];
  return new InputError([
    `nothing is marked solid or costly; ${listLayers(layers)}. Name the solid ones with `,
    { option: 'solidLayers' },
    ', or give tiles or layers the property collides, toll or friction in Tiled',
    ...(properties.length > 0 ? others : []),
  ]);
}
