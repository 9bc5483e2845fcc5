// Connectivity by a tree of separators (Eppstein, Galil, Italiano and Spencer 1996). Pages are grouped in blocks of
// 2 x 2 x 2, those again, and so on. A block knows only the parts of its children that reach out of them. So an edit takes
// time by the rims of the blocks above it, however large the regions that it splits or joins.

import { grown } from '../../base/grow.js';
import type { Shape } from '../../grid/shape.js';
import { DisjointSets } from './disjoint-sets.js';

// A part is a set of cells that are joined within a block. It is three numbers in the block's `parts`, and goes by where they begin.
/** The row-major index of its first cell. */
export const FIRST_CELL = 0;
export const CELL_COUNT = 1;
/** The part of the parent block that it lies in, or `WHOLE` if it is a whole region. */
const PART_ABOVE = 2;
export const PART_LENGTH = 3;
export const WHOLE = -1;

export class Block {
  parts: number[] = [];
  /** Two numbers for each edge that leaves it: the edge's end, and the part that has it. The other end is `end ^ 1`. */
  exits: number[] = [];
  parentBlock: Block | null = null;
  isStale = false;

  constructor(
    readonly tier: number,
    readonly childBlocks: readonly Block[],
  ) {}
}

const NO_BLOCKS: readonly Block[] = [];

export class BlockTree {
  /** By the number of their page. */
  readonly leafBlocks: Block[];
  /** By tier, the blocks that must be merged anew. */
  private readonly staleBlocks: Block[][] = [[]];
  private readonly sets = new DisjointSets();
  /** During a merge, 1 more than the member of `sets` at each end of an edge. Otherwise 0. */
  private memberAtEnd = new Int32Array(0);

  constructor(shape: Shape) {
    this.leafBlocks = Array.from({ length: shape.pages }, () => new Block(0, NO_BLOCKS));
    let blocks = this.leafBlocks;
    let sides = [shape.pagesAcross, shape.pages / shape.depth / shape.pagesAcross];
    while (blocks.length > 1) {
      blocks = parentsOf(blocks, sides);
      sides = sides.map((side) => Math.ceil(side / 2));
      this.staleBlocks.push([]);
    }
  }

  /** To be called when a leaf's parts or exits change. */
  invalidate(leaf: Block): void {
    for (let block = leaf.parentBlock; block !== null && !block.isStale; block = block.parentBlock) {
      block.isStale = true;
      this.staleBlocks[block.tier].push(block);
    }
  }

  /** Brings all blocks up to date with their leaves. Every end of an edge is below `ends`. */
  mergeStale(ends: number): void {
    if (ends > this.memberAtEnd.length) this.memberAtEnd = grown(this.memberAtEnd, 2 * ends);
    for (const blocks of this.staleBlocks) {
      for (const block of blocks) this.mergeChildren(block);
      blocks.length = 0;
    }
  }

  private mergeChildren(block: Block): void {
    const { sets, memberAtEnd } = this;
    // Until the last loop, a child's PART_ABOVE is its member of `sets`.
    let members = 0;
    for (const { parts, exits } of block.childBlocks) {
      for (let part = 0; part < parts.length; part += PART_LENGTH) parts[part + PART_ABOVE] = WHOLE;
      for (let at = 0; at < exits.length; at += 2) {
        const end = exits[at];
        const above = exits[at + 1] + PART_ABOVE;
        if (parts[above] === WHOLE) {
          parts[above] = members;
          sets.makeSet(members++);
        }
        const across = memberAtEnd[end ^ 1];
        if (across === 0) {
          memberAtEnd[end] = parts[above] + 1;
        } else {
          sets.unite(parts[above], across - 1);
          memberAtEnd[end ^ 1] = 0;
        }
      }
    }

    const merged: number[] = [];
    const leaving: number[] = [];
    const partOfRoot = new Array<number>(members).fill(WHOLE);
    for (const { parts, exits } of block.childBlocks) {
      for (let part = 0; part < parts.length; part += PART_LENGTH) {
        if (parts[part + PART_ABOVE] === WHOLE) continue;
        const root = sets.rootOf(parts[part + PART_ABOVE]);
        if (partOfRoot[root] === WHOLE) {
          partOfRoot[root] = merged.length;
          merged.push(parts[part + FIRST_CELL], 0, WHOLE);
        }
        const above = partOfRoot[root];
        merged[above + FIRST_CELL] = Math.min(merged[above + FIRST_CELL], parts[part + FIRST_CELL]);
        merged[above + CELL_COUNT] += parts[part + CELL_COUNT];
        parts[part + PART_ABOVE] = above;
      }
      for (let at = 0; at < exits.length; at += 2) {
        if (memberAtEnd[exits[at]] === 0) continue;
        memberAtEnd[exits[at]] = 0;
        leaving.push(exits[at], parts[exits[at + 1] + PART_ABOVE]);
      }
    }
    block.parts = merged;
    block.exits = leaving;
    block.isStale = false;
  }
}

/** The `FIRST_CELL` or the `CELL_COUNT` of the whole region that a part of a leaf lies in. */
export function ofRegion(leaf: Block, leafPart: number, figure: number): number {
  let block = leaf;
  let part = leafPart;
  while (block.parts[part + PART_ABOVE] !== WHOLE) {
    part = block.parts[part + PART_ABOVE];
    block = block.parentBlock as Block;
  }
  return block.parts[part + figure];
}

/** The next tier, over blocks that lie row by row and floor by floor. */
function parentsOf(blocks: readonly Block[], [across, down]: readonly number[]): Block[] {
  const families: Block[][] = [];
  blocks.forEach((block, rank) => {
    const x = rank % across;
    const y = Math.floor(rank / across) % down;
    const z = Math.floor(rank / across / down);
    const family = ((z >> 1) * Math.ceil(down / 2) + (y >> 1)) * Math.ceil(across / 2) + (x >> 1);
    families[family] ??= [];
    families[family].push(block);
  });
  return families.map((children) => {
    const parent = new Block(children[0].tier + 1, children);
    for (const child of children) child.parentBlock = parent;
    return parent;
  });
}
