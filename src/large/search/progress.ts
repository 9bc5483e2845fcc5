import type { Blocks } from '../blocks.js';

/** How many of the targets' blocks are watched. */
const WATCHED = 16;

/** A guess: the share of all blocks, or of the circle within the limit, or of that which reaches the farthest target. */
export class Progress {
  private share = 0;
  /** For some targets' blocks, the first distance to each and the least so far. */
  private readonly gaps: { target: number; first: number; least: number }[];

  constructor(
    private readonly blocks: Blocks,
    targets: readonly number[],
    private readonly limit: number,
  ) {
    const stride = Math.ceil(targets.length / WATCHED);
    this.gaps = targets
      .filter((_, rank) => rank % stride === 0)
      .map((target) => ({ target, first: 0, least: Infinity }));
  }

  /** On coming to a block with this key, when so many have been reached. */
  at(block: number, key: number, reached: number): number {
    const { across, count } = this.blocks;
    let radius = this.gaps.length > 0 ? 1 : 0;
    for (const gap of this.gaps) {
      const down = Math.floor(gap.target / across) - Math.floor(block / across);
      const distance = 1 + Math.hypot((gap.target % across) - (block % across), down);
      gap.first ||= distance;
      gap.least = Math.min(gap.least, distance);
      radius = Math.min(radius, 1 - gap.least / gap.first);
    }
    if (key > 0) radius = Math.max(radius, key / this.limit);
    this.share = Math.max(this.share, (reached - 1) / count, radius * radius);
    return Math.min(this.share, 1);
  }
}
