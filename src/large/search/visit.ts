// One visit to a block: it takes what its neighbours have offered, settles all that this improves, and makes its own offers.

import type { Sources } from '../../grid/places.js';
import type { View } from '../../grid/view.js';
import { queryOf, SLICE } from '../../search/driver.js';
import { CellSearch } from '../../search/engines/cell-search.js';
import { TileSearch, tilesNeed } from '../../search/engines/tiles/tile-search.js';
import { Labels, labelsOf } from '../../search/memory/labels.js';
import { PagedCosts } from '../../search/memory/paged-costs.js';
import { Workspace } from '../../search/memory/workspace.js';
import { bucketsFor } from '../../search/queues/buckets.js';
import type { Way } from '../../steps/steps.js';
import type { Blocks, Seam } from '../blocks.js';
import { type Fetch, fetchSlot } from '../memory/buffer-manager.js';
import { type Slot, type Store, widened } from '../memory/store.js';
import { StoreReader } from '../memory/store-reader.js';
import type { Reading, TerrainCache } from '../terrain/cache.js';
import { findChildren, spreadOwners } from './owners.js';

/** What spreads from block to block: costs, or else the labels of owners.ts over the costs of the store `over`. */
export type Quantity =
  | { kind: 'costs'; way: Way; paysToEnter: boolean }
  | { kind: 'owners'; way: Way; over: number; sources: number; takesFewest: boolean };

/** Each four numbers are a row, a first column and the column after the last, all in a block's own terms, and a label. */
export type Runs = readonly number[];

export interface Visit {
  quantity: Quantity;
  fetch: Fetch;
  /** The slot for its terrain. */
  terrainSlot: number;
  /** Each two numbers are a cell and its label. */
  offers: Float64Array[];
  /** Each is labelled with the index of its place. */
  sources: Runs;
  targets: Runs;
  /** Anything dearer is unreachable. */
  limit: number;
}

export interface Offer {
  block: number;
  least: number;
  labels: Float64Array;
}

export interface Outcome {
  offers: Offer[];
  /** By the index of a target, its least cost in this block. */
  arrivals: Map<number, number>;
  /** Where the terrain had to be read. */
  reading: Reading | undefined;
}

/** One thread's scratch memory for visits. */
export class Visitor {
  private workspace: Workspace | undefined;
  private readonly labels: Labels;
  /** For the cells of the seams, the least label that the other blocks are known to have been offered. */
  private readonly known: Float64Array;
  private queue: Int32Array | undefined;

  constructor(
    private readonly blocks: Blocks,
    private readonly terrains: TerrainCache,
    private readonly stores: readonly Store[],
  ) {
    this.labels = widened(new Labels(blocks.layout), blocks);
    this.known = new Float64Array(blocks.layout.size);
  }

  visit(visit: Visit): Outcome {
    const { blocks, labels, known } = this;
    const { block } = visit.fetch;
    const slot = fetchSlot(blocks, this.stores[visit.fetch.store], visit.fetch);
    const seams = blocks.seamsOf(block);
    const sources = { cells: [] as number[], costs: [] as number[] };
    slot.lendTo(labels, () => {
      for (const { cells } of seams) for (const cell of cells) known[cell] = labels.at(cell);
    });
    for (const offer of visit.offers) {
      for (let at = 0; at < offer.length; at += 2) {
        const cell = offer[at] | 0;
        if (offer[at + 1] >= known[cell]) continue;
        known[cell] = offer[at + 1];
        sources.cells.push(cell);
        sources.costs.push(offer[at + 1]);
      }
    }
    const outcome: Outcome = { offers: [], arrivals: new Map(), reading: undefined };
    if (sources.cells.length + visit.sources.length === 0) return outcome;

    outcome.reading = this.terrains.load(block, visit.terrainSlot);
    const view = this.terrains.view(block, visit.terrainSlot);
    const { quantity } = visit;
    this.forEachCell(visit.sources, (cell, place) => {
      if (!view.isOpen(cell)) return;
      sources.cells.push(cell);
      sources.costs.push(quantity.kind === 'owners' ? place : quantity.paysToEnter ? view.toll(cell) : 0);
    });
    if (quantity.kind === 'costs') this.settle(view, slot, sources, quantity.way, visit.limit);
    else this.inherit(view, slot, sources, quantity, visit);
    slot.lendTo(labels, () => {
      outcome.offers = seams.flatMap((seam) => this.offerAlong(seam));
      this.forEachCell(visit.targets, (cell, place) => {
        const cost = labels.at(cell);
        if (cost < (outcome.arrivals.get(place) ?? Infinity)) outcome.arrivals.set(place, cost);
      });
    });
    return outcome;
  }

  /** The usual search, but from the labels that the block has, so it touches only what improves. */
  private settle(view: View, slot: Slot, sources: Sources, way: Way, limit: number): void {
    if (this.workspace === undefined) {
      this.workspace = new Workspace(view);
      widened(labelsOf(this.workspace), this.blocks);
    }
    const { workspace } = this;
    workspace.view = view;
    const query = queryOf('all', sources, [], { limit, way });
    const search =
      tilesNeed(view) === null
        ? new TileSearch(workspace, query)
        : new CellSearch(workspace, query, bucketsFor(workspace));
    slot.lendTo(search.labels, () => {
      search.begin();
      while (!search.advance(SLICE));
    });
  }

  private inherit(
    view: View,
    slot: Slot,
    sources: Sources,
    quantity: Quantity & { kind: 'owners' },
    { fetch: { block }, terrainSlot }: Visit,
  ): void {
    const { blocks, labels } = this;
    const { reach } = blocks.cutting;
    const children = this.terrains.tree(block, terrainSlot, (tree) => {
      const reader = new StoreReader(blocks, this.stores[quantity.over]);
      if (!reader.has(block)) return;
      const { table, costs } = reader.slot(block);
      const owned = { ...blocks.ownedBy(block), x: reach, y: reach };
      findChildren(view, new PagedCosts(view.shape, table, costs, 0, 0), quantity, owned, tree);
    });
    this.queue ??= new Int32Array(blocks.layout.size);
    const { queue } = this;
    slot.lendTo(labels, () => spreadOwners(view, children, labels, sources, quantity.sources, queue));
  }

  private offerAlong({ other, cells, theirs }: Seam): Offer[] {
    const { labels, known } = this;
    const improved: number[] = [];
    let least = Infinity;
    for (let rank = 0; rank < cells.length; rank++) {
      const label = labels.at(cells[rank]);
      if (label >= known[cells[rank]]) continue;
      improved.push(theirs[rank], label);
      if (label < least) least = label;
    }
    return improved.length === 0 ? [] : [{ block: other, least, labels: Float64Array.from(improved) }];
  }

  private forEachCell(runs: Runs, visit: (cell: number, label: number) => void): void {
    const { layout } = this.blocks;
    for (let at = 0; at < runs.length; at += 4)
      for (let x = runs[at + 1]; x < runs[at + 2]; x++) visit(layout.cell(x, runs[at]), runs[at + 3]);
  }
}
