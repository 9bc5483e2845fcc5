import { DX, DY } from '../../grid/shape.js';
import { justAbove } from '../../grid/ties.js';
import { CellSearch } from '../cell-search.js';
import { heuristicFor } from '../heuristic.js';
import { CLOSED, REACHED } from '../memory/marks.js';
import type { Workspace } from '../memory/workspace.js';
import { bucketsFor } from '../queues/buckets.js';
import type { Query } from '../search.js';
import { SIDE, tileKernel } from './kernel.js';
import { ANYWHERE, PITCH, type TileQueue, tileQueueOf } from './tile-queue.js';

/** A visit to a tile takes about as long as this many cells. */
const VISIT = 40;
/** The most that sweeping may fall behind what the cells would have taken, in cells. */
const ALLOWANCE = 64 * VISIT;

/**
 * Best-first search by tiles of 16 x 16 cells, each settled by the kernel's vector sweeps. A tile that is later
 * offered a better way is settled again, so the costs are Dijkstra's.
 *
 * It starts a cell at a time, which is all that a short or a straight trip needs. It goes back to cells for a while
 * when tiles bring in too few, as in a maze. Both work on the same labels, so no work is lost.
 */
export class Tiles extends CellSearch {
  /** How many tiles it has settled. */
  visits = 0;
  /** The cells to take singly before tiles are tried, or 0 while they are in use. */
  private cellsLeft: number;
  /** The next such stretch, which doubles each time that tiles fail. */
  private stretch: number;
  /** The cells that tiles have brought in, less what the visits took. */
  private credit = 0;
  private readonly tiles: TileQueue;
  private targetsByTile: Map<number, number[]> | undefined;

  constructor(workspace: Workspace, query: Query) {
    const heuristic = heuristicFor(workspace.board, query.targets);
    super(workspace, query, bucketsFor(workspace, heuristic !== null), heuristic);
    this.tiles = tileQueueOf(workspace);
    this.cellsLeft = this.headStart();
    this.stretch = 16 * ALLOWANCE;
  }

  override begin(): this {
    this.tiles.drain();
    if (this.cellsLeft > this.query.sources.cells.length) return super.begin();
    this.bestFirst.begin(this.query, (key, cell) => this.offerCell(cell, key));
    this.turnToTiles();
    return this;
  }

  protected override explore(work: number): boolean {
    if (this.cellsLeft === 0) return this.settleTiles(work);
    const cells = Math.min(work, this.cellsLeft);
    if (this.bestFirst.advance(cells)) return true;
    this.cellsLeft -= cells;
    if (this.cellsLeft === 0) this.turnToTiles();
    return false;
  }

  private settleTiles(work: number): boolean {
    const { tiles, labels, bestFirst, query } = this;
    const { board } = this.workspace;
    const kernel = tileKernel();
    kernel.configure(board, query);
    const marks = new DataView(labels.marks.buffer);
    const ceiling = justAbove(query.limit);
    for (let done = 0; done < work; done += VISIT) {
      const tile = tiles.pop(Math.min(bestFirst.enough, ceiling));
      if (tile < 0) return true;
      const column = tile % tiles.across;
      const row = (tile - column) / tiles.across;
      this.visits++;
      if (kernel.settle(board, labels, marks, PITCH * column, PITCH * row, tiles.wasDue, ceiling) !== 0) {
        this.offerEdges(column, row);
        for (const cell of this.targetsByTile?.get(tile) ?? NONE) bestFirst.arrive(cell);
      }
      this.credit = Math.min(this.credit + kernel.reached - VISIT, ALLOWANCE);
      if (this.credit < 0) {
        this.turnToCells();
        break;
      }
    }
    return false;
  }

  /** Offers the cells that changed on a tile's edges to the tiles that share them. */
  private offerEdges(column: number, row: number): void {
    const { tiles } = this;
    const left = PITCH * column;
    const top = PITCH * row;
    for (let direction = 0; direction < this.workspace.board.shape.moves; direction++) {
      const dx = DX[direction];
      const dy = DY[direction];
      const neighbour = tiles.tileAt(column + dx, row + dy);
      if (neighbour < 0) continue;
      const key = this.leastKey(
        left,
        top,
        dx > 0 ? PITCH : 0,
        dy > 0 ? PITCH : 0,
        dx === 0 ? 1 : 0,
        dy === 0 ? 1 : 0,
        direction < 4 ? SIDE : 1,
      );
      tiles.offer(neighbour, key, 1 << (direction < 4 ? direction : dy > 0 ? 2 : 3));
    }
  }

  private leastKey(
    left: number,
    top: number,
    x: number,
    y: number,
    dx: number,
    dy: number,
    count: number,
  ): number {
    const { heuristic } = this;
    const kernel = tileKernel();
    let least = Infinity;
    for (let index = 0; index < count; index++, x += dx, y += dy) {
      const cost = kernel.improved(x, y);
      if (heuristic === null) least = Math.min(least, cost);
      else if (cost < least) least = Math.min(least, cost + heuristic.from(left + x, top + y));
    }
    return least;
  }

  private offerCell(cell: number, key: number): void {
    for (const tile of this.tiles.tilesOf(cell)) this.tiles.offer(tile, key, ANYWHERE);
  }

  private turnToTiles(): void {
    const { labels, bestFirst, query } = this;
    for (let cell = bestFirst.take(); cell >= 0; cell = bestFirst.take()) {
      if ((labels.marks[cell] & CLOSED) === 0) this.offerCell(cell, bestFirst.keyOf(cell));
    }
    this.targetsByTile ??= this.groupTargets();
    for (const cell of query.targets) bestFirst.arrive(cell);
    this.cellsLeft = 0;
    this.credit = ALLOWANCE;
    this.traced = query.want === 'tree';
  }

  private turnToCells(): void {
    const { tiles, bestFirst, workspace } = this;
    const { shape } = workspace.board;
    const { marks } = this.labels;
    const queue = bucketsFor(workspace, this.heuristic !== null);
    for (const tile of tiles.drain()) {
      const left = PITCH * (tile % tiles.across);
      const top = PITCH * Math.floor(tile / tiles.across);
      for (let y = top; y < Math.min(top + SIDE, shape.height); y++) {
        for (let x = left; x < Math.min(left + SIDE, shape.width); x++) {
          const cell = shape.cell(x, y);
          if (marks[cell] & REACHED && !(marks[cell] & CLOSED)) queue.seed(bestFirst.keyOf(cell), cell);
        }
      }
    }
    this.cellsLeft = this.stretch;
    this.stretch *= 2;
  }

  private groupTargets(): Map<number, number[]> {
    const groups = new Map<number, number[]>();
    for (const cell of this.query.targets) {
      for (const tile of this.tiles.tilesOf(cell)) {
        const group = groups.get(tile);
        if (group === undefined) groups.set(tile, [cell]);
        else group.push(cell);
      }
    }
    return groups;
  }

  /** Enough cells for a small field, or for A* to run straight to its target. */
  private headStart(): number {
    const { width, height, leastWidth, leastHeight } = this.workspace.board.shape;
    const [source] = this.query.sources.cells;
    if (this.heuristic === null || source === undefined) return 128;
    const steps = this.heuristic.distance.fromCell(source) / Math.min(leastWidth, leastHeight);
    return 128 + 2 * Math.ceil(Math.min(steps, width + height));
  }
}

const NONE: number[] = [];
