import type { Pin, Scene, ShownPlace } from '../draw/scene.js';
import { areaOf, forEachCell, pointsIn } from '../grid/region.js';
import type { LoadedMap } from './maps/loaded-map.js';
import type { NamedPlace } from './places.js';

/** What every drawing of an answer starts from: the map and its places. Their cells are listed only if it is drawn. */
export function sceneOf(map: LoadedMap, named: readonly NamedPlace[], answer: Partial<Scene>): () => Scene {
  const { grid, scale, frictionKey, surveyed, units } = map;
  return () => ({
    grid,
    scale,
    frictionKey,
    // A terminal has no room for a map with more cells.
    pins: surveyed && grid.width * grid.height > 2 ** 17 ? [] : named.flatMap(pinsOf),
    places: surveyed ? named.map((place) => shown(place, grid.width)) : undefined,
    ...answer,
    heat:
      answer.heat?.title === 'cost' ? { ...answer.heat, unit: units.cost.trim() || undefined } : answer.heat,
  });
}

function pinsOf({ place, label }: NamedPlace): Pin[] {
  return place === 'outside' ? [] : pointsIn(place).map((point) => ({ point, label }));
}

function shown({ place, id }: NamedPlace, width: number): ShownPlace {
  if (place === 'outside') return { name: place, cells: new Int32Array() };
  const cells = new Int32Array(areaOf(place));
  let count = 0;
  forEachCell(place, (x, y) => {
    cells[count++] = y * width + x;
  });
  return { name: `${id}`, cells };
}
