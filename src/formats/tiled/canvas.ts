import type { Board } from '../../grid/board.js';
import { boardOf, type Grid } from '../../grid/grid.js';
import { type Area, moved, overlap } from './area.js';
import { blockedBy, usesShapes } from './collision.js';
import type { MapLayer } from './layers.js';
import { type Marks, marksOnLayer } from './marks.js';
import type { MapObject } from './objects.js';
import type { Projection } from './projection.js';
import { type Chunk, tileIdsOf } from './tile-data.js';
import { ID_BITS, type Tilesets } from './tilesets.js';

const MOST_REMEMBERED = 2 ** 16;
const SOLID: Marks = { solid: true };

/** What a tile does wherever it is on one layer. */
interface Stamp {
  /** For its own cell. */
  marks: Marks | null;
  /** What `blockedBy` gives, or null where no collision shape counts. */
  blocked: Area[][] | null;
}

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
    private readonly projection: Projection,
  ) {
    this.board = boardOf(grid);
  }

  paintTiles(layer: MapLayer, chunks: readonly Chunk[]): void {
    const { lattice } = this.projection;
    const moves = this.projection.nearestMoves(layer.offset);
    const stamps = new Map<number, Stamp>();
    for (const chunk of chunks) {
      const ids = tileIdsOf(chunk, layer.fields);
      for (let index = 0; index < ids.length; index++) {
        // As a signed number, an id with flags is a quick key too.
        const id = ids[index] | 0;
        if ((id & ID_BITS) === 0) continue;
        let stamp = stamps.get(id);
        if (stamp === undefined) {
          stamp = this.stampOf(id, layer);
          if (stamps.size < MOST_REMEMBERED) stamps.set(id, stamp);
        }
        if (stamp.marks === null && stamp.blocked === null) continue;
        const x = chunk.x + (index % chunk.width);
        const y = chunk.y + Math.floor(index / chunk.width);
        const move = moves[lattice.kindOf(x, y)];
        this.paintStamp(x + move.x, y + move.y, stamp);
      }
    }
  }

  paintObject({ outline, marks, collision }: MapObject): void {
    const { lattice } = this.projection;
    if (marks !== null) for (const part of lattice.coveredBy(outline, this.area)) this.fill(part, marks);
    for (const shape of collision)
      for (const part of lattice.centresIn(shape, this.area)) this.fill(part, SOLID);
  }

  private stampOf(id: number, layer: MapLayer): Stamp {
    const tile = this.tilesets.tile(id);
    const collides = tile.shapes.length > 0 && usesShapes(tile.marks, layer.marks);
    return {
      marks: marksOnLayer(tile.marks, layer.marks),
      blocked: collides ? blockedBy(tile, this.projection) : null,
    };
  }

  private paintStamp(x: number, y: number, { marks, blocked }: Stamp): void {
    if (marks !== null) this.paint(x, y, marks);
    if (blocked === null) return;
    for (const part of blocked[this.projection.lattice.kindOf(x, y)]) this.fill(moved(part, { x, y }), SOLID);
  }

  private fill(part: Area, marks: Marks): void {
    const { x, y, width, height } = overlap(part, this.area);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) this.paint(x + column, y + row, marks);
    }
  }

  /** Takes Tiled's tile coordinates, and does nothing off the grid. */
  private paint(tileX: number, tileY: number, { solid, toll = 0, friction }: Marks): void {
    const { board, area } = this;
    const x = tileX - area.x;
    const y = tileY - area.y;
    const onGrid = x >= 0 && y >= 0 && x < area.width && y < area.height;
    if (!onGrid) return;
    const cell = board.shape.cell(x, y);
    board.rewrite(cell, solid ? Infinity : board.toll(cell) + toll, friction ?? board.friction(cell));
    this.painted = true;
  }
}
