// What src/search/bitboard/kernel.ts calls.
export { begin, clear, flood, head, level, openLevel } from './flood';
export { pack, patch } from './pack';
export { addBorder, addSource, addTarget, hasBeenNear, turnRound } from './sources';
export { allocate, layOut, packedOf, scratch, tileAt } from './tiles';
export { pathLength, walk, walkFrom, walkTo } from './walk';
