// A search would cover all that it can reach to learn that a target is on an island. So it stops now and then, and
// small searches go back from the targets that it lacks. One that runs dry shows that its target is out of reach.

import { unionOf } from '../../grid/region.js';
import type { BufferManager } from '../memory/buffer-manager.js';
import { cellsOf } from '../places.js';
import { type BlockQuery, BlockSearch, NO_MORE, type SearchContext } from './block-search.js';

/** The blocks up to the first stop. Each stretch is `GROWTH` times the last. */
const FIRST_STRETCH = 64;
const GROWTH = 4;

/** The share of a stretch that the small searches may add to it, and the fewest blocks that one of them needs. */
const SHARE = 1 / 12;
const FEWEST_BLOCKS = 5;

/** Takes a search for costs to its end, and gives those of its targets. The small searches use the store of `spare`. */
export async function searchToTargets(
  context: SearchContext,
  manager: BufferManager,
  spare: BufferManager,
  asked: BlockQuery,
): Promise<number[]> {
  const search = new BlockSearch(context, manager, asked);
  let doubtful = [...asked.targets.keys()];
  const start = unionOf(asked.sources.map((place) => cellsOf(place, context.blocks.cutting)));
  for (
    let stretch = FIRST_STRETCH;
    !(await search.advance(doubtful.length > 0 ? stretch : Infinity));
    stretch *= GROWTH
  ) {
    doubtful = doubtful.filter((target) => search.costs[target] === Infinity);
    const each = (SHARE * stretch) / doubtful.length;
    for (const target of each < FEWEST_BLOCKS ? [] : [...doubtful]) {
      const back = new BlockSearch(context, spare, {
        quantity: { kind: 'costs', way: 'backwards', paysToEnter: false },
        sources: [asked.targets[target]],
        targets: [start],
        limit: Infinity,
        enoughFor: () => NO_MORE,
        onProgress: () => {},
      });
      if (!(await back.advance(each))) continue;
      doubtful = doubtful.filter((other) => other !== target);
      if (back.costs[0] === Infinity) search.giveUp(target);
    }
  }
  return search.costs;
}
