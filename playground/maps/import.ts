import { readAlgospot } from '../../src/formats/contest/algospot.js';
import { readJailbreak } from '../../src/formats/contest/jailbreak.js';
import { count, plainText, quote } from '../../src/formats/lines.js';
import { parseMovingAiMap } from '../../src/formats/movingai/index.js';
import { parseDocument } from '../../src/formats/tiled/documents.js';
import { parseTiled, type TiledMap } from '../../src/formats/tiled/index.js';
import { layersOf } from '../../src/formats/tiled/layers.js';
import { InputError } from '../../src/grid/checks.js';
import { type Grid, type Legend, type Point, parseMap } from '../../src/index.js';
import { pinsOf } from '../model/places.js';
import { MAX_PLACES, type Setup, setupOf } from '../model/setup.js';
import { PLAIN, pointAt, terrainOf } from '../model/terrain.js';
import { formatOf } from './detect.js';

/** A map as the user gave it. */
export interface Source {
  text: string;
  /** As JSON, for a text or Moving AI map. */
  legend?: string;
  /** Which case of a Jailbreak input, from 1. */
  caseNumber?: number;
  solidLayers?: string[];
  /** The tilesets and templates that came with a Tiled map, by file name. */
  companions?: Map<string, string>;
}

export interface Imported {
  setup: Setup;
  /** What the user cannot tell from the map. */
  note?: string;
}

const READERS = {
  text: readText,
  movingai: readMovingAi,
  tiled: readTiled,
  algospot: readMaze,
  jailbreak: readPrison,
};

/** Reads a map with the library's reader for its format. */
export function importMap(source: Source): Imported {
  return READERS[formatOf(source.text)](source);
}

/** A map that names no places gets its first and last open cells. */
function fromGrid(grid: Grid, points: Parameters<typeof pinsOf>[0], rest: Partial<Setup> = {}): Setup {
  const terrain = terrainOf(grid.width, grid.height, (point) => {
    const { toll, friction } = grid.get(point);
    if (toll + friction === Infinity) return { toll: Infinity, friction: PLAIN };
    return { toll, friction: friction === (rest.friction ?? 0) ? PLAIN : friction };
  });
  const isOpen = (kind: number): boolean => terrain.tolls[kind] < Infinity;
  const ends = new Set([terrain.cells.findIndex(isOpen), terrain.cells.findLastIndex(isOpen)]);
  const corners = [...ends].filter((index) => index >= 0).map((index) => pointAt(terrain, index));
  return setupOf(terrain, pinsOf(points.length > 0 ? points : corners), rest);
}

function legendOf({ legend = '' }: Source): Legend {
  try {
    return JSON.parse(legend.trim() || '{}');
  } catch {
    throw new InputError('the legend must be JSON, such as { "X": "solid", "~": { "friction": 5 } }');
  }
}

/** `S` is the start and `E` the end, wherever they are; other letters follow the alphabet. */
function markedPoints(markers: Record<string, Point[]>): (Point & { label: string })[] {
  const first = Object.hasOwn(markers, 'S') ? ['S', 'E'] : [];
  const labels = new Set([...first, ...Object.keys(markers).sort()]);
  return [...labels].flatMap((label) => (markers[label] ?? []).map((point) => ({ ...point, label })));
}

function readText(source: Source): Imported {
  const { grid, markers } = parseMap(source.text, { legend: legendOf(source) });
  const points = markedPoints(markers);
  const outside = points.length > 0 && points.every(({ label }) => label === '$');
  const joined = outside || (points.length > 2 && !Object.hasOwn(markers, 'S'));
  return { setup: fromGrid(grid, points, { outside, mode: joined ? 'connect' : 'route' }) };
}

function readMovingAi(source: Source): Imported {
  const rules = { friction: 1, moves: 8 } as const;
  // The page has no links to keep water apart from land.
  const legend: Legend = { W: 'solid', ...legendOf(source) };
  const { grid, markers } = parseMovingAiMap(source.text, { ...rules, legend });
  return { setup: fromGrid(grid, markedPoints(markers), rules) };
}

function readMaze({ text }: Source): Imported {
  return { setup: fromGrid(readAlgospot(text), []) };
}

function readPrison({ text, caseNumber = 1 }: Source): Imported {
  // One case copied out of an input has no count before it.
  const prisons = [...readJailbreak(/^\s*\d+\s+\d+\s+\d/.test(plainText(text)) ? text : `1 ${text}`)];
  const prison = prisons[caseNumber - 1];
  if (!prison)
    throw new InputError(`there is no case ${caseNumber}: the input has ${count(prisons.length, 'case')}`);
  return {
    setup: fromGrid(prison.grid, prison.prisoners, { outside: true, mode: 'connect' }),
    note:
      prisons.length > 1
        ? `This is case ${caseNumber} of ${prisons.length}. Choose another under Import.`
        : undefined,
  };
}

function readTiled({ text, solidLayers, companions }: Source): Imported {
  const readFile = (path: string): string => {
    const found = companions?.get(path.slice(path.lastIndexOf('/') + 1));
    if (found === undefined) throw new InputError('drop or choose that file too');
    return found;
  };
  if (parseDocument(text, 'map', 'the map').text('orientation') === 'hexagonal') {
    throw new InputError(
      'this map is hexagonal, and the playground shows only squares; the breachway command reads it',
    );
  }
  const map = parseTiled(text, { readFile, solidLayers, friction: 1 });
  const objects = namedObjects(map, text).slice(0, MAX_PLACES);
  const setup = fromGrid(map.grid, objects, { friction: 1 });
  const names = objects.slice(0, 6).map(({ name }, rank) => `${setup.places[rank].label} is ${quote(name)}`);
  return {
    setup,
    note: names.length > 0 ? `${names.join(', ')}${objects.length > 6 ? ', and so on' : ''}.` : undefined,
  };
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
