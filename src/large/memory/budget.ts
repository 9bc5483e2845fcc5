import type { Plan } from '../../raster/surface/plan.js';
import { movesOf } from '../../raster/surface/surface.js';
import { Blocks, type Cutting } from '../blocks.js';
import { terrainSlotBytesOf } from '../terrain/cache.js';
import { slotBytesOf } from './store.js';

/** The first that leaves enough slots is taken. They divide the squares in which results are written. */
const SIDES = [512, 256, 128, 64, 32];
const ENOUGH_SLOTS = 64;

/** The blocks along a search's front, at most, over those along two sides of the raster. */
const FRONT = 2;

/** What a command will ask of a large raster. */
export interface Needs {
  /** How many results it holds at once. */
  stores: number;
  /** Whether it asks which source is the cheapest. */
  hasTrees: boolean;
  searchesOnce?: boolean;
}

export interface Budget {
  cutting: Cutting;
  /** In memory: the slots of each store, and those for terrains. */
  storeSlots: number;
  terrainSlots: number;
  /** What the threads cannot work without. */
  fewestSlots: number;
}

/** However few the bytes are, there are the fewest slots. */
export function budgetOf(
  plan: Plan,
  { stores, hasTrees, searchesOnce }: Needs,
  bytes: number,
  threads: number,
): Budget {
  // Each may have one block in hand, and another on its way to the file.
  const fewestSlots = 2 * threads + 1;
  const budgets = SIDES.map((side) => {
    const blocks = new Blocks(cuttingOf(plan, side));
    const storeBytes = stores * slotBytesOf(blocks);
    const terrainBytes = terrainSlotBytesOf(plan, blocks, hasTrees);
    const evenly = bytes / (storeBytes + terrainBytes);
    // If the results can stay off the disk, that is worth reading some terrains again.
    const keepsAll = blocks.count * storeBytes <= 0.75 * bytes;
    // One search needs only the terrains along its front, and memory that is used again costs less than new.
    const wanted = searchesOnce ? FRONT * (blocks.across + blocks.count / blocks.across) : Infinity;
    const slotsOf = (slots: number): number =>
      Math.min(blocks.count, Math.max(fewestSlots, Math.floor(slots)));
    return {
      cutting: blocks.cutting,
      storeSlots: slotsOf(keepsAll ? blocks.count : evenly),
      terrainSlots: slotsOf(
        Math.min(wanted, keepsAll ? (bytes - blocks.count * storeBytes) / terrainBytes : evenly),
      ),
      fewestSlots,
      isRoomy: evenly >= ENOUGH_SLOTS,
    };
  });
  return budgets.find(({ isRoomy }) => isRoomy) ?? budgets[budgets.length - 1];
}

export function cuttingOf(plan: Plan, side: number): Cutting {
  const { width, height } = plan.frame;
  const { moves, wrap } = movesOf(plan);
  const reach = moves === 16 ? 2 : 1;
  return { width, height, wrapsX: wrap.includes('x'), wrapsY: wrap.includes('y'), reach, side };
}
