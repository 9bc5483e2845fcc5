import { lowestBit } from '../../../base/bits.js';
import { inSlices, type Job, QUANTUM } from '../../../base/job.js';
import { LINK_END, PAGE_BITS, TILE_SIDE } from '../../../grid/codes.js';
import { DX, DY, FIRST_DIAGONAL, NORTH, SOUTH } from '../../../grid/directions.js';
import type { View } from '../../../grid/view.js';
import { tollsAreByCell } from '../../../steps/traits.js';
import { heuristicFor, shortTripOf } from '../../heuristics/choose.js';
import { WAITING } from '../../memory/labels.js';
import type { Workspace } from '../../memory/workspace.js';
import { bucketsFor } from '../../queues/buckets.js';
import type { Query } from '../../search.js';
import { CellSearch } from '../cell-search.js';
import { NO_WEBASSEMBLY } from '../wasm.js';
import { compile, LARGEST_UNIT, LONGEST_TABLE, tileKernel } from './kernel.js';
import { kernelSettings, wholeTravelOf } from './settings.js';
import { ANYWHERE, cellOfTile, forEachTileOf, type TileQueue, tileQueueOf } from './tile-queue.js';

/** A visit to a tile takes about as long as this many cells. */
const VISIT = 32;
/** The most that sweeping may fall behind what the cells would have taken, in cells. */
const ALLOWANCE = 64 * VISIT;
/** What it takes to hand the cells of one waiting tile to the queue and back, in cells. */
const SWITCH = TILE_SIDE * TILE_SIDE;
/** The cells that a short trip takes singly, before whole tiles would pay. */
const HEAD_START = 224;
const FIRST_STRETCH = 32 * ALLOWANCE;

/** What the tiles lack to serve a view, or null. */
export function tilesNeed(view: View): string | null {
  const { shape, size } = view;
  if (!shape.makesTiles) return 'a grid that is less long and thin';
  if (!tollsAreByCell(view) && size > Math.min(LARGEST_UNIT, shape.width - 1, shape.height - 1))
    return 'a smaller unit, where there are tolls';
  if (size > 1 && shape.depth > 1) return 'a smaller unit, where there are floors';
  if (typeof shape.rules.slope === 'function' || shape.segments.length > 3 * LONGEST_TABLE)
    return `a slope that is named, or a list of up to ${LONGEST_TABLE}`;
  return compile() === null ? NO_WEBASSEMBLY : null;
}

/**
 * Best-first search by tiles of 16 x 16 cells, each settled by the kernel's vector sweeps. A tile that is later
 * offered a better way is settled again, so the costs are Dijkstra's.
 *
 * It starts a cell at a time, which is all that a short or a straight trip needs. It goes back to cells for a while
 * when tiles bring in too few, as in a maze. Both work on the same labels, so no work is lost.
 *
 * The kernel knows nothing of links, wrapped edges and floors. After each visit, the cells near the first two are expanded
 * singly, and the climbs are taken.
 */
export class TileSearch extends CellSearch {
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
  private settings: readonly number[] | null = null;

  constructor(workspace: Workspace, query: Query) {
    const heuristic = heuristicFor(workspace.view, query);
    super(workspace, query, bucketsFor(workspace), heuristic);
    this.tiles = tileQueueOf(workspace);
    this.cellsLeft = heuristic !== null && shortTripOf(workspace.view, query) < Infinity ? HEAD_START : VISIT;
  }

  override begin(): this {
    if (this.cellsLeft > this.query.sources.cells.length) return super.begin();
    this.takeUp(this.beginWithTiles());
    return this;
  }

  private *beginWithTiles(): Job<void> {
    this.tiles.drain();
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
    if (this.cellsLeft > 0) return false;
    this.tiles.drain();
    this.takeUp(this.turnToTiles());
    return false;
  }

  private settleTiles(work: number): boolean {
    const { tiles, labels, bestFirst, query } = this;
    const { view } = this.workspace;
    const kernel = tileKernel();
    this.settings ??= kernelSettings(view, query.way, query.limit, wholeTravelOf(view, query));
    if (kernel.settings !== this.settings) kernel.configure(view, this.settings);
    // With many sources, most tiles bring in all their cells at the start, and are put right later.
    const mostCredit = ALLOWANCE * query.sources.cells.length;
    for (let done = 0; done < work; done += VISIT) {
      const tile = tiles.pop(bestFirst.enough);
      if (tile < 0) return true;
      this.visits++;
      if (kernel.settle(view, labels, tile, tiles.wasDue)) this.offerEdges(tile);
      this.credit = Math.min(this.credit + kernel.reached - VISIT, Math.max(this.credit, mostCredit));
      if (view.shape.depth > 1) this.climbFrom(tile);
      if (kernel.marks !== null) this.expandIrregular(tile, kernel.marks);
      const targets = this.targetsByTile?.get(tile);
      if (targets !== undefined) for (const cell of targets) bestFirst.arrive(cell);
      if (this.credit + SWITCH * tiles.size < 0) {
        this.takeUp(this.turnToCells());
        break;
      }
    }
    return false;
  }

  /** Takes the climbs, up and down, from the cells of a page. Those at the end of a link are left to `expandIrregular`. */
  private climbFrom(page: number): void {
    const { labels, heuristic, query } = this;
    const { view } = this.workspace;
    const { floorSize, pages, pageLength, reach } = view.shape;
    const here = view.page(page);
    for (let way = -1; way < 2; way += 2) {
      const other = page + way * (floorSize >> PAGE_BITS);
      if (other < 0 || other >= pages) continue;
      const there = view.page(other);
      const { climb } = way > 0 ? here : there;
      const entered = query.way === 'backwards' ? here : there;
      const from = labels.table[page];
      let to = labels.table[other];
      let { costs } = labels;
      let least = Infinity;
      for (let place = 0; place < pageLength; place++) {
        if (climb[place] === Infinity || costs[from + place] + climb[place] >= costs[to + place]) continue;
        const cost = costs[from + place] + (entered.toll(place) + climb[place]);
        if (cost >= costs[to + place] || cost > query.limit || !here.isOpen(place) || !there.isOpen(place))
          continue;
        if (here.marks.length > 0 && here.marks[place] >= LINK_END) continue;
        const cell = (other << PAGE_BITS) + place;
        to = labels.claim(cell) - place;
        costs = labels.costs;
        costs[to + place] = cost;
        if (there.marks.length > 0) labels.addMark(cell, WAITING);
        // The first lines of a page are in other tiles too.
        const isShared = place % TILE_SIDE < reach || place < TILE_SIDE * reach;
        const key = heuristic === null ? cost : cost + heuristic.at(cell);
        if (isShared) this.push(key, cell);
        else least = Math.min(least, key);
      }
      this.tiles.offer(other, least, ANYWHERE);
    }
  }

  private expandIrregular(tile: number, marks: Uint8Array): void {
    const { bestFirst } = this;
    const { report } = tileKernel();
    for (let at = 0; at < marks.length; at++) {
      if (marks[at] === 0) continue;
      const x = at % TILE_SIDE;
      const y = (at - x) / TILE_SIDE;
      const cell = cellOfTile(this.workspace.view.shape, tile, x, y);
      if (report[y] & (1 << x) || bestFirst.isWaiting(cell)) bestFirst.expand(cell, this);
    }
  }

  /** Offers the cells that changed on a tile's edges to the tiles that share them. Those of the ring never change. */
  private offerEdges(tile: number): void {
    const { directions, reach, pageWidth, pagesAcross, depth } = this.workspace.view.shape;
    const nearSide = (1 << reach) - 1;
    const { report } = tileKernel();
    // The climbs of a tile's last corner are taken by the tile whose page has it.
    for (let direction = 0; direction < (directions > 4 || depth > 1 ? 8 : 4); direction++) {
      const dx = DX[direction];
      const dy = DY[direction];
      // A tile on a diagonal shares one end of the top or the bottom edge.
      const edge = direction < FIRST_DIAGONAL ? direction : dy > 0 ? SOUTH : NORTH;
      const shared = direction < FIRST_DIAGONAL ? -1 : dx > 0 ? nearSide << pageWidth : nearSide;
      const upright = DY[edge] === 0;
      const first = DX[edge] + DY[edge] > 0 ? pageWidth : 0;
      for (let line = first; line < first + reach; line++) {
        const cells = shared & report[upright ? TILE_SIDE + line : line];
        if (cells === 0) continue;
        // A knight's step along an edge is in another sweep than those that lead away from it.
        const due = reach > 1 ? ANYWHERE : 1 << edge;
        this.tiles.offer(tile + dx + dy * pagesAcross, this.leastKey(tile, upright, line, cells), due);
      }
    }
  }

  /** Of the cells along one line of the last tile that have a bit in `cells`. */
  private leastKey(tile: number, upright: boolean, line: number, cells: number): number {
    const { heuristic } = this;
    const { shape } = this.workspace.view;
    const { costs } = tileKernel();
    let least = Infinity;
    for (let bits = cells; bits !== 0; bits &= bits - 1) {
      const x = upright ? line : lowestBit(bits);
      const y = upright ? lowestBit(bits) : line;
      const cost = costs[TILE_SIDE * y + x];
      const rest = heuristic === null ? 0 : heuristic.at(cellOfTile(shape, tile, x, y), least - cost);
      least = Math.min(least, cost + rest);
    }
    return least;
  }

  /** Queues the tiles of a cell that was improved outside the kernel. */
  push(key: number, cell: number): void {
    forEachTileOf(this.workspace.view.shape, cell, (tile) => this.tiles.offer(tile, key, ANYWHERE));
  }

  private *turnToTiles(): Job<void> {
    const { bestFirst } = this;
    for (let cell = bestFirst.take(), done = 1; cell >= 0; cell = bestFirst.take(), done++) {
      if (bestFirst.isWaiting(cell)) this.push(bestFirst.keyOf(cell), cell);
      if (done % QUANTUM === 0) yield;
    }
    this.targetsByTile ??= yield* this.groupTargets();
    this.cellsLeft = 0;
    this.credit = ALLOWANCE;
  }

  private *turnToCells(): Job<void> {
    const { tiles, bestFirst, labels, workspace } = this;
    const { shape } = workspace.view;
    const queue = bucketsFor(workspace);
    const waiting = tiles.drain();
    for (const [rank, tile] of waiting.entries()) {
      if (rank % 8 === 7) yield;
      for (let at = 0; at < TILE_SIDE * TILE_SIDE; at++) {
        const cell = cellOfTile(shape, tile, at % TILE_SIDE, (at / TILE_SIDE) | 0);
        if (labels.at(cell) === Infinity) continue;
        labels.addMark(cell, WAITING);
        queue.seed(bestFirst.keyOf(cell), cell);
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
        forEachTileOf(this.workspace.view.shape, cell, (tile) => {
          const group = groups.get(tile);
          if (group === undefined) groups.set(tile, [cell]);
          else group.push(cell);
        });
      }
    });
    return groups;
  }
}
