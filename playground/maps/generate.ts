import { pinsOf } from '../model/places.js';
import { type Setup, setupOf, withLesson } from '../model/setup.js';
import { checkFits, indexOf, PLAIN, pointAt, terrainOf } from '../model/terrain.js';
import { type FamilyName, seeded, tollsOf } from './families.js';

export interface Recipe {
  family: FamilyName | 'empty';
  side: number;
  seed: number;
  /** The first two are in opposite corners, and the rest anywhere. */
  places: number;
}

export function generate({ family, side, seed, places }: Recipe): Setup {
  checkFits(side, side);
  const tolls = family === 'empty' ? new Float32Array(side * side) : tollsOf(family, side, seed);
  const terrain = terrainOf(side, side, (point) => ({
    toll: tolls[indexOf({ width: side }, point)],
    friction: PLAIN,
  }));
  const isOpen = (toll: number): boolean => toll < Infinity;
  const cells = new Set([tolls.findIndex(isOpen), tolls.findLastIndex(isOpen)]);
  const wanted = Math.min(places, tolls.filter(isOpen).length);
  for (const random = seeded(~seed); cells.size < wanted; ) {
    const cell = Math.floor(random() * tolls.length);
    if (isOpen(tolls[cell])) cells.add(cell);
  }
  const pins = pinsOf([...cells].map((cell) => pointAt(terrain, cell)));
  return withLesson(setupOf(terrain, pins, { mode: places > 2 ? 'connect' : 'route' }));
}
