// What src/search/engines/bitboard/kernel.ts calls. Every variable is here too, so that a paused search can move to another kernel.
export { begin, flood, forget, head, level, nextTail, openLevel, tail, want } from './flood';
export { pack, patch, unpage } from './pack';
export { addBorder, addSource, addTarget, hasBeenNear, turnRound } from './sources';
export {
  allocate,
  height,
  layOut,
  nextList,
  packed,
  packedOf,
  queue,
  rowBytes,
  scratch,
  scratchEnd,
  tileAt,
  touched,
  touchedEnd,
  width,
} from './tiles';
export {
  aimX,
  aimY,
  beginWalk,
  first,
  firstRecord,
  pathLength,
  returning,
  trace,
  turn,
  walk,
  walkFrom,
  walkTo,
} from './walk';
