import { inSlices, type Job, QUANTUM } from '../../base/job.js';
import { justAbove } from '../../base/ties.js';
import type { Board } from '../../grid/board.js';
import { DX, DY, FIRST_DIAGONAL, NORTH, SOUTH } from '../../grid/directions.js';
import { leastRate } from '../../steps/traits.js';
import { CellSearch } from '../cell-search.js';
import { heuristicFor } from '../heuristic.js';
import type { Workspace } from '../memory/workspace.js';
import { bucketsFor } from '../queues/buckets.js';
import type { Query } from '../search.js';
import { NO_WEBASSEMBLY } from '../wasm.js';
import { compile, SIDE, tileKernel } from './kernel.js';
import { wholeTravelOf } from './settings.js';
import { ANYWHERE, type TileQueue, tileQueueOf } from './tile-queue.js';

/** A visit to a tile takes about as long as this many cells. */
const VISIT = 32;
/** The most that sweeping may fall behind what the cells would have taken, in cells. */
const ALLOWANCE = 64 * VISIT;
/** What it takes to hand the cells of one waiting tile to the queue and back, in cells. */
const SWITCH = SIDE * SIDE;
const FIRST_STRETCH = 32 * ALLOWANCE;

/** What the tiles lack to serve a board, or null. */
export function tilesNeed({ shape }: Board): string | null {
  if (shape.stride < SIDE) return `a grid at least ${SIDE - 2} cells wide`;
  if (typeof shape.rules.slope === 'function') return 'a named slope, or none';
  return compile() === null ? NO_WEBASSEMBLY : null;
}

/**
 * Best-first search by tiles of 16 x 16 cells, each settled by the kernel's vector sweeps. A tile that is later
 * offered a better way is settled again, so the costs are Dijkstra's.
 *
 * It starts a cell at a time, which is all that a short or a straight trip needs. It goes back to cells for a while
 * when tiles bring in too few, as in a maze. Both work on the same labels, so no work is lost.
 *
 * The kernel knows nothing of links and wrapped edges. The cells near those are expanded singly after each visit.
 */
export class Tiles extends CellSearch {
  /** How many tiles it has settled. */
  visits = 0;
  /** The cells to take singly before tiles are tried, or 0 while they are in use. */
  private cellsLeft: number;
  /** The next such stretch, which doubles each time that tiles fail soon. And the visits up to the last failure. */
  private stretch = FIRST_STRETCH;
  private visitsBefore = 0;
  /** The cells that tiles have brought in, less what the visits took. */
  private credit = 0;
  private readonly tiles: TileQueue;
  private targetsByTile: Map<number, number[]> | undefined;
  /** Stands for this search in the kernel, which outlives it. */
  private readonly token = {};
  private wholeTravel: number | undefined;

  constructor(workspace: Workspace, query: Query) {
    const heuristic = heuristicFor(workspace.board, query);
    super(workspace, query, bucketsFor(workspace, heuristic !== null), heuristic);
    this.tiles = tileQueueOf(workspace);
    this.cellsLeft = this.headStart();
  }

  override begin(): this {
    this.tiles.drain();
    if (this.cellsLeft > this.query.sources.cells.length) return super.begin();
    this.takeUp(this.beginWithTiles());
    return this;
  }

  private *beginWithTiles(): Job<void> {
    yield* this.seedInto({ seed: (key, cell) => this.push(key, cell) });
    yield* this.turnToTiles();
    // Sources are not new to a tile, but singly each would have taken its turn.
    this.credit += this.query.sources.cells.length;
  }

  protected override explore(work: number): boolean {
    if (this.cellsLeft === 0) return this.settleTiles(work);
    const cells = Math.min(work, this.cellsLeft);
    if (this.bestFirst.advance(cells)) return true;
    this.cellsLeft -= cells;
    if (this.cellsLeft === 0) this.takeUp(this.turnToTiles());
    return false;
  }

  private settleTiles(work: number): boolean {
    const { tiles, labels, bestFirst, query } = this;
    const { board } = this.workspace;
    const kernel = tileKernel();
    this.wholeTravel ??= wholeTravelOf(board, query);
    if (kernel.serves !== this.token) kernel.configure(board, query, this.wholeTravel, this.token);
    const ceiling = justAbove(query.limit);
    // With many sources, most tiles bring in all their cells at the start, and are put right later.
    const mostCredit = ALLOWANCE * query.sources.cells.length;
    for (let done = 0; done < work; done += VISIT) {
      const tile = tiles.pop(Math.min(bestFirst.enough, ceiling));
      if (tile < 0) return true;
      const column = tile % tiles.across;
      const row = (tile - column) / tiles.across;
      this.visits++;
      if (kernel.settle(board, labels, tiles.pitch * column, tiles.pitch * row, tiles.wasDue)) {
        this.offerEdges(column, row);
      }
      this.credit = Math.min(this.credit + kernel.reached - VISIT, Math.max(this.credit, mostCredit));
      for (const cell of kernel.irregular) if (bestFirst.isWaiting(cell)) bestFirst.expandNow(cell, this);
      const targets = this.targetsByTile?.get(tile);
      if (targets !== undefined) for (const cell of targets) bestFirst.arrive(cell);
      if (this.credit + SWITCH * tiles.size < 0) {
        this.takeUp(this.turnToCells());
        break;
      }
    }
    return false;
  }

  /** Offers the cells that changed on a tile's edges to the tiles that share them. */
  private offerEdges(column: number, row: number): void {
    const { tiles } = this;
    const { directions, reach } = this.workspace.board.shape;
    const nearSide = (1 << reach) - 1;
    for (let direction = 0; direction < Math.min(directions, 8); direction++) {
      const dx = DX[direction];
      const dy = DY[direction];
      const neighbour = tiles.tileAt(column + dx, row + dy);
      if (neighbour < 0) continue;
      // A tile on a diagonal shares one end of the top or the bottom edge.
      const edge = direction < FIRST_DIAGONAL ? direction : dy > 0 ? SOUTH : NORTH;
      const shared = direction < FIRST_DIAGONAL ? -1 : dx > 0 ? nearSide << tiles.pitch : nearSide;
      const first = DX[edge] + DY[edge] > 0 ? tiles.pitch : 0;
      for (let line = first; line < first + reach; line++) {
        // A knight's step along an edge is in another sweep than those that lead away from it.
        tiles.offer(
          neighbour,
          this.leastKey(column, row, DY[edge] === 0, line, shared),
          reach > 1 ? ANYWHERE : 1 << edge,
        );
      }
    }
  }

  /** Of the cells that improved along one line of the last tile, and have a bit in `cells`. */
  private leastKey(column: number, row: number, upright: boolean, line: number, cells: number): number {
    const { heuristic } = this;
    const { pitch } = this.tiles;
    const { costs, report } = tileKernel();
    let least = Infinity;
    for (let bits = cells & report[upright ? SIDE + line : line]; bits !== 0; bits &= bits - 1) {
      const along = 31 - Math.clz32(bits & -bits);
      const x = upright ? line : along;
      const y = upright ? along : line;
      const cost = costs[SIDE * y + x];
      const rest =
        heuristic === null ? 0 : heuristic.from(pitch * column + x - 1, pitch * row + y - 1, least - cost);
      least = Math.min(least, cost + rest);
    }
    return least;
  }

  /** Queues the tiles of a cell that was improved outside the kernel. */
  push(key: number, cell: number): void {
    for (const tile of this.tiles.tilesOf(cell)) this.tiles.offer(tile, key, ANYWHERE);
  }

  private *turnToTiles(): Job<void> {
    const { bestFirst, query } = this;
    for (let cell = bestFirst.take(), done = 1; cell >= 0; cell = bestFirst.take(), done++) {
      if (bestFirst.isWaiting(cell)) this.push(bestFirst.keyOf(cell), cell);
      if (done % QUANTUM === 0) yield;
    }
    this.targetsByTile ??= yield* this.groupTargets();
    this.cellsLeft = 0;
    this.credit = ALLOWANCE;
    this.traced = query.want === 'tree';
  }

  private *turnToCells(): Job<void> {
    const { tiles, bestFirst, workspace } = this;
    const { shape } = workspace.board;
    const queue = bucketsFor(workspace, this.heuristic !== null);
    const waiting = tiles.drain();
    for (const [rank, tile] of waiting.entries()) {
      if (rank % 8 === 7) yield;
      const left = tiles.pitch * (tile % tiles.across);
      const top = tiles.pitch * Math.floor(tile / tiles.across);
      for (let y = top; y < Math.min(top + SIDE, shape.height + 2); y++) {
        for (let x = left; x < Math.min(left + SIDE, shape.stride); x++) {
          const cell = y * shape.stride + x;
          if (bestFirst.isWaiting(cell)) queue.seed(bestFirst.keyOf(cell), cell);
        }
      }
    }
    if (VISIT * (this.visits - this.visitsBefore) > this.stretch) this.stretch = FIRST_STRETCH;
    this.visitsBefore = this.visits;
    this.stretch = Math.max(this.stretch, SWITCH * waiting.length);
    this.cellsLeft = this.stretch;
    this.stretch *= 2;
  }

  private *groupTargets(): Job<Map<number, number[]>> {
    const { targets } = this.query;
    const groups = new Map<number, number[]>();
    yield* inSlices(targets.length, QUANTUM, (from, to) => {
      for (const cell of targets.slice(from, to)) {
        for (const tile of this.tiles.tilesOf(cell)) {
          const group = groups.get(tile);
          if (group === undefined) groups.set(tile, [cell]);
          else group.push(cell);
        }
      }
    });
    return groups;
  }

  /** Enough cells for the shortest trips or, where the heuristic is close to the truth, to run straight to the target. */
  private headStart(): number {
    const { board } = this.workspace;
    const { width, height, leastWidth, leastHeight } = board.shape;
    const [source] = this.query.sources.cells;
    if (this.heuristic === null || source === undefined || board.friction(source) > 1.2 * leastRate(board))
      return VISIT;
    const steps = this.heuristic.distance.fromCell(source) / Math.min(leastWidth, leastHeight);
    return 4 * VISIT + 2 * Math.ceil(Math.min(steps, width + height));
  }
}
