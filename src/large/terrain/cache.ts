// The terrains of the blocks that were searched last, in shared memory. One that has lost its slot is read again from
// the rasters, so none is ever written to disk.
import type { RasterWindow } from '../../geo/types.js';
import { grown, indexIn, overlapOf } from '../../geo/window.js';
import { IN_PAGE, PAGE_BITS } from '../../grid/codes.js';
import { Shape } from '../../grid/shape.js';
import type { Plan } from '../../raster/surface/plan.js';
import type { Blocks } from '../blocks.js';
import {
  emptySummary,
  shapeOptionsOf,
  Terrain,
  type TerrainSummary,
  TerrainView,
  terrainBytesOf,
} from './terrain.js';

/** Plain data. */
export interface SharedTerrains {
  slots: SharedArrayBuffer;
  /** Whether each slot has room for a tree. */
  hasTrees: boolean;
}

// A slot begins with these floats. The first two are 1 more than the block whose terrain it holds, and whose tree.
const [TERRAIN_OF, TREE_OF, OPEN, TOLLED, LEAST, MOST] = [0, 1, 2, 3, 4, 5];
const HEAD_BYTES = 48;

/** How many views a thread keeps. */
const KEPT_VIEWS = 16;

export function terrainSlotBytesOf(plan: Plan, { layout }: Blocks, hasTrees: boolean): number {
  const treeBytes = hasTrees ? 2 * layout.size : 0;
  return HEAD_BYTES + treeBytes + terrainBytesOf(plan) * layout.tableLength * layout.pageLength;
}

/** What was learnt from reading a block. */
export interface Reading {
  summary: TerrainSummary;
  /** How many of the cells that it owns are solid only because they have no height. */
  voids: number;
}

/** One thread's way to the cache. */
export class TerrainCache {
  private readonly slotBytes: number;
  /** The entry of a cell is the sum of these for its column and its row. */
  private readonly columns: Int32Array;
  private readonly rows: Int32Array;
  private readonly views = new Map<number, { slot: number; view: TerrainView }>();
  private readonly shapes = new Map<number, Shape>();

  constructor(
    private readonly plan: Plan,
    private readonly blocks: Blocks,
    private readonly shared: SharedTerrains,
  ) {
    this.slotBytes = terrainSlotBytesOf(plan, blocks, shared.hasTrees);
    const { layout } = blocks;
    const entryOf = (x: number, y: number): number =>
      (layout.cell(x, y) >> PAGE_BITS) * layout.pageLength + (layout.cell(x, y) & IN_PAGE);
    this.columns = new Int32Array(layout.width).map((_, x) => entryOf(x, 0));
    this.rows = new Int32Array(layout.height).map((_, y) => entryOf(0, y) - entryOf(0, 0));
  }

  /** Reads a block into a slot, unless it is there. */
  load(block: number, slot: number): Reading | undefined {
    const head = this.headOf(slot);
    if (head[TERRAIN_OF] === block + 1) return undefined;
    head.fill(0);
    const { cutting } = this.blocks;
    const owned = this.blocks.ownedBy(block);
    const whole = grown(owned, cutting.reach);
    const terrain = this.terrainOf(slot).clear();
    const reading = { summary: emptySummary(), voids: 0 };
    for (const [x, width, left] of piecesOf(whole.x, whole.width, cutting.width, cutting.wrapsX)) {
      for (const [y, height, top] of piecesOf(whole.y, whole.height, cutting.height, cutting.wrapsY)) {
        const window = { x, y, width, height };
        const { voids } = terrain.read(
          window,
          this.columns.subarray(left),
          this.rows.subarray(top),
          reading.summary,
        );
        const isOwn = x === whole.x + left && y === whole.y + top;
        if (isOwn && voids !== undefined) reading.voids += countIn(voids, window, owned);
      }
    }
    const { open, tolled, leastFriction, mostFriction } = reading.summary;
    head.set([block + 1, 0, open, tolled, leastFriction, mostFriction]);
    return reading;
  }

  /** Of a block that is in that slot. */
  view(block: number, slot: number): TerrainView {
    const { views } = this;
    const kept = views.get(block);
    if (kept?.slot === slot) return kept.view;
    const head = this.headOf(slot);
    const terrain = this.terrainOf(slot);
    const { pageLength } = this.blocks.layout;
    const summary = {
      open: head[OPEN],
      tolled: head[TOLLED],
      leastFriction: head[LEAST],
      mostFriction: head[MOST],
    };
    const view = new TerrainView(this.shapeOf(block), summary, false, (page) =>
      terrain.page(page * pageLength, pageLength, summary.tolled > 0),
    );
    if (views.size === KEPT_VIEWS) views.delete(views.keys().next().value as number);
    views.set(block, { slot, view });
    return view;
  }

  /** A number for each cell of the block that is in a slot. `grow` fills it in, unless that has been done. */
  tree(block: number, slot: number, grow: (tree: Uint16Array) => void): Uint16Array {
    const head = this.headOf(slot);
    const tree = new Uint16Array(head.buffer, head.byteOffset + HEAD_BYTES, this.blocks.layout.size);
    if (head[TREE_OF] !== block + 1) grow(tree.fill(0));
    head[TREE_OF] = block + 1;
    return tree;
  }

  private headOf(slot: number): Float64Array {
    return new Float64Array(this.shared.slots, slot * this.slotBytes, HEAD_BYTES / 8);
  }

  private terrainOf(slot: number): Terrain {
    const { size, tableLength, pageLength } = this.blocks.layout;
    const offset = slot * this.slotBytes + HEAD_BYTES + (this.shared.hasTrees ? 2 * size : 0);
    return new Terrain(this.plan, this.shared.slots, offset, tableLength * pageLength);
  }

  /** The blocks of a row have the same lengths, and the same lines of hexagons are shifted in them. */
  private shapeOf(block: number): Shape {
    const { blocks, shapes } = this;
    const y = blocks.ownedBy(block).y - blocks.cutting.reach;
    let shape = shapes.get(y);
    if (shape === undefined) {
      const { width, height } = blocks.layout;
      const options = shapeOptionsOf(this.plan, { x: 0, y, width, height });
      shape = new Shape({ ...options, wrap: 'none', origin: { x: 0, y } });
      if (shapes.size === 4 * KEPT_VIEWS) shapes.clear();
      shapes.set(y, shape);
    }
    return shape;
  }
}

/** The stretches of the raster that some lines stand for: where each begins, its length, and how many lines precede it. */
function* piecesOf(first: number, count: number, size: number, wraps: boolean): Generator<number[]> {
  for (let line = first; line < first + count; ) {
    const turns = Math.floor(line / size);
    const end = Math.min(first + count, (turns + 1) * size);
    if (wraps || turns === 0) yield [line - turns * size, end - line, line - first];
    line = end;
  }
}

/** How many cells of `inner` have a mark among those of `window`. */
function countIn(marks: Uint8Array, window: RasterWindow, inner: RasterWindow): number {
  const part = overlapOf(window, inner);
  let count = 0;
  for (let y = 0; part !== null && y < part.height; y++) {
    const start = indexIn(window, part.x, part.y + y);
    for (let index = start; index < start + part.width; index++) count += marks[index];
  }
  return count;
}
