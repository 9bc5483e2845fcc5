import { OUTPUT_NODATA } from '../nodata.js';
import type { EncodedTile, Level } from './pyramid.js';
import { compressTile } from './tiled.js';

/** The levels whose tiles span several squares. A tile is held only until the four below it have come. */
export class Overviews {
  /** For each level, the unfinished tiles that have any value, by their columns. */
  private readonly unfinished: Map<number, Float64Array>[];

  constructor(private readonly levels: readonly Level[]) {
    this.unfinished = levels.map(() => new Map());
  }

  /** Takes a level's tiles row by row, with null for one that has no value. Returns the coarser tiles that this one ends. */
  add(level: number, column: number, row: number, cells: Float64Array | null): EncodedTile[] {
    if (level + 1 >= this.levels.length) return [];
    const { side, across, down } = this.levels[level];
    const unfinished = this.unfinished[level + 1];
    const [parentColumn, parentRow] = [column >> 1, row >> 1];
    let parent = unfinished.get(parentColumn) ?? null;
    if (cells !== null) {
      parent ??= new Float64Array(side * side).fill(OUTPUT_NODATA);
      unfinished.set(parentColumn, parent);
      halve(cells, side, parent, ((row % 2) * side + (column % 2)) * (side / 2));
    }
    const isLast = (column % 2 === 1 || column === across - 1) && (row % 2 === 1 || row === down - 1);
    if (!isLast) return [];
    unfinished.delete(parentColumn);
    const coarser = this.add(level + 1, parentColumn, parentRow, parent);
    if (parent === null) return coarser;
    const index = parentRow * this.levels[level + 1].across + parentColumn;
    return [{ level: level + 1, index, bytes: compressTile(parent) }, ...coarser];
  }
}

/** Copies every other cell of every other row to the quarter of `parent` that starts at `corner`. */
function halve(cells: Float64Array, side: number, parent: Float64Array, corner: number): void {
  for (let y = 0; y < side / 2; y++) {
    for (let x = 0; x < side / 2; x++) parent[corner + y * side + x] = cells[2 * (y * side + x)];
  }
}
