import type { Pin, Scene, ShownPlace } from '../draw/scene.js';
import { areaOf, forEachCell, forEachRun, pointsIn } from '../grid/region.js';
import type { Point, Region } from '../grid/types.js';
import type { AnyMap, LargeMap } from './maps/loaded-map.js';
import type { NamedPlace } from './places.js';

/** What every drawing of an answer starts from: the map and its places. Their cells are listed only if it is drawn. */
export function sceneOf(map: AnyMap, named: readonly NamedPlace[], answer: Partial<Scene>): () => Scene {
  if ('large' in map) return () => sampledScene(map, named, answer);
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

/** A path in the cells of the scene's grid. */
export function inScene(map: AnyMap, path: readonly Point[]): readonly Point[] {
  if (!('large' in map)) return path;
  const { stride } = map.large.raster.sample();
  const points = path.map(({ x, y }) => ({ x: Math.floor(x / stride), y: Math.floor(y / stride) }));
  return points.filter(({ x, y }, rank) => x !== points[rank - 1]?.x || y !== points[rank - 1].y);
}

function sampledScene(map: LargeMap, named: readonly NamedPlace[], answer: Partial<Scene>): Scene {
  const { large, scale, ...rest } = map;
  const sample = large.raster.sample();
  const { grid, stride } = sample;
  const shrunk = (region: Region): Region => {
    const runs = new Map<string, number[]>();
    forEachRun(region, (y, left, right) => {
      const run = [Math.floor(y / stride), Math.floor(left / stride), Math.ceil(right / stride)];
      runs.set(run.join(), run);
    });
    return { runs: Int32Array.from([...runs.values()].flat()) };
  };
  const { heat, paths, lines, opened } = answer;
  return sceneOf(
    { ...rest, grid, scale: scale && { ...scale, perCell: scale.perCell * stride } },
    named.map((one) => (one.place === 'outside' ? one : { ...one, place: shrunk(one.place) })),
    {
      ...answer,
      heat: heat && sample.heatOf(heat),
      paths: paths?.map((path) => inScene(map, path)),
      lines: lines?.map((line) => inScene(map, line)),
      opened: opened && inScene(map, opened),
    },
  )();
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
