import { IN_PAGE, PAGE_BITS, SOLID } from '../codes.js';
import type { Page } from '../page.js';
import type { View } from '../view.js';
import { DerivedView } from './derived.js';

/** Sorting the cells takes about as long as looking through them this many times. */
const SCANS_PER_SORT = 24;

/** A view in which some more cells are solid. A query pays only for the pages that it reads. */
export class Overlay extends DerivedView {
  private readonly version: number;
  private scans = 0;

  /** It takes `avoided` for its own. They may repeat, and be in any order. */
  constructor(
    base: View,
    readonly avoided: Int32Array,
  ) {
    super(base, base.cache, base.size);
    this.version = ++base.lineage.version;
  }

  changedPages(before: View): number[] {
    return this.ground.changedPages(before);
  }

  protected derive(number: number): Page {
    const { avoided } = this;
    const beneath = this.base.page(number);
    // A short trip reads a few pages, for which sorting would not pay.
    if (++this.scans === SCANS_PER_SORT) avoided.sort();
    const sorted = this.scans >= SCANS_PER_SORT;
    const end = sorted ? firstFrom(avoided, (number + 1) << PAGE_BITS) : avoided.length;
    let page = beneath;
    for (let rank = sorted ? firstFrom(avoided, number << PAGE_BITS) : 0; rank < end; rank++) {
      if (avoided[rank] >> PAGE_BITS !== number) continue;
      if (page === beneath) page = beneath.copy(this.version);
      page.setCode(avoided[rank] & IN_PAGE, page.code(avoided[rank] & IN_PAGE) | SOLID);
    }
    return page;
  }
}

const NO_CELLS = /* @__PURE__ */ new Int32Array(0);

/** The cells that a view makes solid, if it is an overlay. Its `changedPages` leave those out. */
export function avoidedBy(view: View): Int32Array {
  return view instanceof Overlay ? view.avoided : NO_CELLS;
}

/** The rank of the first of some sorted values that is `least` or more. */
function firstFrom(values: Int32Array, least: number): number {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] < least) low = middle + 1;
    else high = middle;
  }
  return low;
}
