import { InputError } from '../../base/checks.js';
import { quote } from '../../formats/lines.js';
import type { ParsedMap } from '../../formats/text/read-rows.js';
import type { Grid } from '../../grid/grid.js';
import { regionOf } from '../../grid/region.js';
import type { Point } from '../../grid/types.js';
import { coordinatesOf } from '../places.js';
import type { LoadedMap, Site } from './loaded-map.js';

/** A map whose coordinates count cells, with `origin` at the top left. `named` finds any other place. */
export function cellMap(grid: Grid, origin: Point, named: (name: string) => Site[]): LoadedMap {
  const position = ({ x, y }: Point): Point => ({ x: x + origin.x, y: y + origin.y });
  const sites = (place: string): Site[] => {
    const point = coordinatesOf(place);
    if (point === null) return named(place);
    const [x, y] = [point.x - origin.x, point.y - origin.y];
    if (!Number.isInteger(x) || !Number.isInteger(y)) throw new InputError('x and y must be whole numbers');
    if (x >= 0 && y >= 0 && x < grid.width && y < grid.height)
      return [{ name: place, region: regionOf([{ x, y }]) }];
    const last = position({ x: grid.width - 1, y: grid.height - 1 });
    throw new InputError(
      `off the map, where x is ${origin.x} to ${last.x} and y is ${origin.y} to ${last.y}`,
    );
  };
  const placement = origin.x === 0 && origin.y === 0 ? {} : { origin };
  return {
    grid,
    units: { cost: '', length: '' },
    solid: 'a solid cell',
    surveyed: false,
    sites,
    position,
    placement,
    outputs: [],
  };
}

/** A map of symbols, where each cell of a marker is a site. */
export function markedMap({ grid, markers }: ParsedMap): LoadedMap {
  return cellMap(grid, { x: 0, y: 0 }, (label) => {
    if (Object.hasOwn(markers, label)) {
      return markers[label].map((cell) => ({
        name: `${label} at ${cell.x},${cell.y}`,
        region: regionOf([cell]),
        label,
      }));
    }
    const known = Object.keys(markers).join(' ') || 'none';
    throw new InputError(
      `no marker ${quote(label)} on the map (it has ${known}); a place may also be x,y or outside`,
    );
  });
}
