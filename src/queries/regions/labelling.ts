import { doubled } from '../../base/grow.js';
import type { Board } from '../../grid/board.js';
import { PAGE_BITS } from '../../grid/codes.js';
import { BlockTree, CELL_COUNT, FIRST_CELL, ofRegion, PART_LENGTH } from './block-tree.js';
import { isIrregular, NO_PART, PageParts } from './page-parts.js';

/** A new edge is compared with this many of its page's last. One that repeats an older edge costs only time. */
const RECENT_EDGES = 6;
const UNKNOWN = -1;

/** The regions of a board: the parts of each page, the edges between those, and the tree that joins them up. */
export class Labelling {
  private readonly partRanks: Uint8Array;
  private readonly pageParts: PageParts;
  private readonly blockTree: BlockTree;
  /** For each end of an edge, its page and its part there. An edge has the ends `2n` and `2n + 1`. */
  private readonly endPages: number[] = [];
  private readonly endParts: number[] = [];
  /** The even ends of edges that were removed. */
  private readonly spareEnds: number[] = [];
  /** The board as it was last labelled. */
  private labelled: Board;
  /** The regions of the parts that were asked about since the last edit. A page's begin where `answerStarts` says, or that is 0. */
  private answers: Int32Array = new Int32Array(256);
  private answersUsed = 1;
  private readonly answerStarts: Int32Array;
  private readonly answeredPages: number[] = [];

  constructor(private readonly board: Board) {
    const { shape } = board;
    this.partRanks = new Uint8Array(shape.size).fill(NO_PART);
    this.answerStarts = new Int32Array(shape.pages);
    this.pageParts = new PageParts(board, this.partRanks);
    this.blockTree = new BlockTree(shape);
    this.relabel(new Set(this.blockTree.leafBlocks.keys()));
    this.labelled = board.snapshot();
  }

  /** The index of the first cell of a cell's region, or null if it is solid. */
  regionOf(cell: number): number | null {
    const rank = this.partRanks[cell];
    if (rank === NO_PART) return null;
    const page = cell >> PAGE_BITS;
    const at = (this.answerStarts[page] || this.makeRoomForAnswers(page)) + rank;
    if (this.answers[at] === UNKNOWN)
      this.answers[at] = ofRegion(this.blockTree.leafBlocks[page], this.partOf(cell), FIRST_CELL);
    return this.answers[at];
  }

  sizeOfRegion(cell: number): number {
    if (this.partRanks[cell] === NO_PART) return 0;
    return ofRegion(this.blockTree.leafBlocks[cell >> PAGE_BITS], this.partOf(cell), CELL_COUNT);
  }

  private makeRoomForAnswers(page: number): number {
    const start = this.answersUsed;
    this.answersUsed += this.blockTree.leafBlocks[page].parts.length / PART_LENGTH;
    if (this.answersUsed > this.answers.length) this.answers = doubled(this.answers);
    this.answers.fill(UNKNOWN, start, this.answersUsed);
    this.answerStarts[page] = start;
    this.answeredPages.push(page);
    return start;
  }

  private forgetAnswers(): void {
    for (const page of this.answeredPages) this.answerStarts[page] = 0;
    this.answeredPages.length = 0;
    this.answersUsed = 1;
  }

  private partOf(cell: number): number {
    return this.partRanks[cell] * PART_LENGTH;
  }

  /** If a slope function throws, `labelled` stays, and so the next call does all these pages again. */
  followEdits(): void {
    const { board } = this;
    if (board.version === this.labelled.version) return;
    const changed = board.changedPages(this.labelled);
    const pages = new Set(changed);
    if (board.shape.moves > 6) {
      for (const page of changed)
        for (const near of pagesAround(board, page)) if (isIrregular(board, near)) pages.add(near);
    }
    this.relabel(pages);
    this.labelled = board.snapshot();
  }

  private relabel(pages: ReadonlySet<number>): void {
    const { blockTree, pageParts } = this;
    this.forgetAnswers();
    for (const page of pages) {
      this.removeEdges(page);
      blockTree.leafBlocks[page].parts = pageParts.labelPage(page);
      blockTree.invalidate(blockTree.leafBlocks[page]);
    }
    const addEdge = this.addEdge.bind(this);
    const all = pages.size === blockTree.leafBlocks.length;
    for (const page of pages) {
      // Of two pages that are both labelled anew, the first makes their edges.
      const wants = (cell: number): boolean =>
        cell >> PAGE_BITS > page || !(all || pages.has(cell >> PAGE_BITS));
      pageParts.forEachExit(page, { wants }, addEdge);
    }
    blockTree.mergeStale(this.endPages.length);
  }

  private removeEdges(page: number): void {
    const { blockTree } = this;
    const { exits } = blockTree.leafBlocks[page];
    for (let at = 0; at < exits.length; at += 2) {
      const farEnd = exits[at] ^ 1;
      const neighbour = blockTree.leafBlocks[this.endPages[farEnd]];
      const its = neighbour.exits;
      let position = 0;
      while (its[position] !== farEnd) position += 2;
      its[position] = its[its.length - 2];
      its[position + 1] = its[its.length - 1];
      its.pop();
      its.pop();
      blockTree.invalidate(neighbour);
      this.spareEnds.push(farEnd & ~1);
    }
    exits.length = 0;
  }

  private addEdge(cell: number, other: number): void {
    const { endPages, endParts } = this;
    const { exits } = this.blockTree.leafBlocks[cell >> PAGE_BITS];
    const part = this.partOf(cell);
    const otherPart = this.partOf(other);
    for (let at = exits.length - 2; at >= Math.max(0, exits.length - 2 * RECENT_EDGES); at -= 2) {
      const farEnd = exits[at] ^ 1;
      if (exits[at + 1] === part && endParts[farEnd] === otherPart && endPages[farEnd] === other >> PAGE_BITS)
        return;
    }
    const end = this.spareEnds.pop() ?? endPages.length;
    this.addEnd(end, cell >> PAGE_BITS, part);
    this.addEnd(end + 1, other >> PAGE_BITS, otherPart);
  }

  private addEnd(end: number, page: number, part: number): void {
    const leaf = this.blockTree.leafBlocks[page];
    this.endPages[end] = page;
    this.endParts[end] = part;
    leaf.exits.push(end, part);
    this.blockTree.invalidate(leaf);
  }
}

/** The pages with a cell next to one of this page's, round any edge that wraps. */
function pagesAround({ shape }: Board, page: number): number[] {
  const { left, right, top, bottom } = shape.boxOfPage(page);
  const pages: number[] = [];
  for (const y of [top - 1, top, bottom]) {
    for (const x of [left - 1, left, right])
      pages.push(shape.cellRound(x, y, page << PAGE_BITS) >> PAGE_BITS);
  }
  return pages;
}
