import type { Board } from '../../grid/board.js';
import { boardOf, type Grid } from '../../grid/grid.js';
import { coveredBy } from './cover.js';
import type { MapLayer } from './layers.js';
import { type Marks, marksOnLayer } from './marks.js';
import type { MapObject } from './objects.js';
import { type Area, type Chunk, tileIdsOf } from './tile-data.js';
import { ID_BITS, type Tilesets } from './tilesets.js';

const MOST_REMEMBERED = 2 ** 16;

/** Paints layers on a grid, bottom first: solid stays solid, tolls add up, and the top friction counts. */
export class Canvas {
  /** Whether any cell has been marked. */
  painted = false;
  private readonly board: Board;

  /** `area` is the part of the map that `grid` stands for. */
  constructor(
    grid: Grid,
    private readonly area: Area,
    private readonly tilesets: Tilesets,
  ) {
    this.board = boardOf(grid);
  }

  paintTiles(layer: MapLayer, chunks: readonly Chunk[]): void {
    const { area } = this;
    const byId = new Map<number, Marks | null>();
    for (const chunk of chunks) {
      const ids = tileIdsOf(chunk, layer.fields);
      for (let index = 0; index < ids.length; index++) {
        const id = ids[index] & ID_BITS;
        if (id === 0) continue;
        let marks = byId.get(id);
        if (marks === undefined) {
          marks = marksOnLayer(this.tilesets.tile(id).marks, layer.marks);
          if (byId.size < MOST_REMEMBERED) byId.set(id, marks);
        }
        if (marks === null) continue;
        const x = chunk.x - area.x + (index % chunk.width);
        const y = chunk.y - area.y + Math.floor(index / chunk.width);
        if (x >= 0 && y >= 0 && x < area.width && y < area.height) this.paint(x, y, marks);
      }
    }
  }

  paintObject({ outline, marks }: MapObject): void {
    if (marks === null) return;
    for (const { y, start, end } of coveredBy(outline, this.area)) {
      for (let x = start; x < end; x++) this.paint(x, y, marks);
    }
  }

  private paint(x: number, y: number, { solid, toll = 0, friction }: Marks): void {
    const { board } = this;
    const cell = board.shape.cell(x, y);
    board.edit(cell, solid ? Infinity : board.toll(cell) + toll, friction ?? board.friction(cell));
    this.painted = true;
  }
}
