// A cell is one byte, its code. What does not fit there goes to an array of its page, which is made on first need.
//
// This file imports nothing, which lets the bundler put these numbers into the searches' inner loops.

/** The low six bits: a whole toll below `INFINITE_TOLL`, or one of the next two values. */
export const TOLL_BITS = 63;
export const INFINITE_TOLL = 62;
/** The toll is in the page's `tolls`. */
export const OWN_TOLL = 63;
/** The friction is in the page's `frictions`; without this bit it is the base friction. */
export const OWN_FRICTION = 64;
/** The top bit, so a cell is open when its code is below this. */
export const SOLID = 128;

/** A cell's number is that of its page, shifted left by this, plus its place in the page. See layout.ts. */
export const PAGE_BITS = 8;
export const IN_PAGE = 255;
/** The entries along a square page, and the cells along a tile. */
export const TILE_SIDE = 16;

/** In a mark of links.ts: the cell is itself an end of a link. */
export const LINK_END = 128;
