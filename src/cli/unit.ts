// The library knows a square unit by its top left cell, as games do. On a raster a place is where its centre is, and
// so are the lines and costs that are written. This moves places to the corner, and answers back to the centre.
import { wrapped } from '../geo/window.js';
import { boardOf, Grid } from '../grid/grid.js';
import { forEachRun } from '../grid/region.js';
import type { Layer, Point, Region } from '../grid/types.js';
import type { Field } from '../queries/kept-field.js';
import type { LoadedMap } from './maps/loaded-map.js';

/** A square unit on a map. */
export interface Unit {
  /** The grid to search with its `size`. */
  grid: Grid;
  /** Where its top left cell is while it stands on a place. */
  cornersOf(place: Region | 'outside'): Region | 'outside';
  /** The cell that it stands on. Of four middle cells, that is the top left. */
  standingAt(corner: Point): Point;
  /** A field of corners as one of the cells stood on. */
  centred(field: Field): Pick<Field, 'at' | 'source'>;
  /** A path of such cells as one of its true centre, which for an even size lies where four cells meet. */
  centreLine(path: readonly Point[]): Point[];
}

/** The usual unit, on any map. */
export const ONE_CELL: Omit<Unit, 'grid' | 'centred'> = {
  cornersOf: (place) => place,
  standingAt: (corner) => corner,
  centreLine: (path) => [...path],
};

export function unitOn({ grid, surveyed }: LoadedMap, size = 1): Unit {
  const { width, height, wrapsX, wrapsY } = boardOf(grid).shape;
  // The library refuses a size that is not whole.
  const centres = surveyed && Number.isInteger(size) && size > 1;
  const inset = centres ? Math.floor((size - 1) / 2) : 0;
  const beyond = centres ? (size - 1) / 2 - inset : 0;
  const moved = ({ x, y }: Point, by: number): Point => ({
    x: wrapsX ? wrapped(x + by, width) : x + by,
    y: wrapsY ? wrapped(y + by, height) : y + by,
  });
  const cornerOf = (cell: Point): Point | null => {
    const corner = moved(cell, -inset);
    return corner.x < 0 || corner.y < 0 ? null : corner;
  };
  const cornersOf = (region: Region): Region => {
    const runs: number[] = [];
    forEachRun(region, (y, left, right) => {
      for (let x = left; x < right; x++) {
        const corner = cornerOf({ x, y });
        if (corner !== null) runs.push(corner.y, corner.x, corner.x + 1);
      }
    });
    return { runs: Int32Array.from(runs) };
  };
  const centred = (field: Field): Pick<Field, 'at' | 'source'> => ({
    at: (cell) => {
      const corner = cornerOf(cell);
      return corner === null ? Infinity : field.at(corner);
    },
    source: (cell) => {
      const corner = cornerOf(cell);
      const source = corner && field.source(corner);
      return source && moved(source, inset);
    },
  });
  return {
    grid: inset === 0 ? grid : measuredAtCentre(grid, inset),
    cornersOf: (place) => (place === 'outside' || inset === 0 ? place : cornersOf(place)),
    standingAt: (corner) => moved(corner, inset),
    centred: (field) => (inset === 0 ? field : centred(field)),
    centreLine: (path) => path.map(({ x, y }) => ({ x: x + beyond, y: y + beyond })),
  };
}

/** A unit takes the height and the kind of its top left cell and the lengths of its top row, so those get the centre's. */
function measuredAtCentre(grid: Grid, inset: number): Grid {
  const { shape } = boardOf(grid);
  if (shape.rules.slope === undefined && shape.lengthsPerRow === 0) return grid;
  const options = grid.toOptions();
  const { width, height, elevation, kind, cellSize = 1 } = options;
  const shifted = (layer: Layer, columns: number): Layer =>
    typeof layer === 'number'
      ? layer
      : Float64Array.from(layer, (_, index) => {
          const row = Math.floor(index / columns) + inset;
          return layer[
            (shape.wrapsY ? row % height : Math.min(row, height - 1)) * columns + ((index + inset) % columns)
          ];
        });
  return new Grid({
    ...options,
    elevation: elevation === undefined ? undefined : shifted(elevation, width),
    kind: kind === undefined ? undefined : shifted(kind, width),
    cellSize:
      typeof cellSize === 'number' ? cellSize : { x: shifted(cellSize.x, 1), y: shifted(cellSize.y, 1) },
  });
}
