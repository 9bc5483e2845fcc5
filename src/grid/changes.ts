// The one way to follow edits: keep a snapshot of the view that was last seen, and compare page versions with the next.

import { LINK_END, PAGE_BITS, SOLID } from './codes.js';
import { NO_MARKS, type Page } from './page.js';
import type { View } from './view.js';
import { avoidedBy, Overlay } from './views/overlay.js';

const LAYERS = ['tolls', 'frictions', 'elevation', 'kind', 'climb'] as const;

/**
 * Visits at least every cell that differs between a snapshot and a view that shares its cache. A cell's last visit gives
 * its code, of which only the solid bit counts if that is set. Where over `mostPages` differ, it visits none and returns false.
 */
export function forEachChange(
  before: View,
  after: View,
  mostPages: number,
  visit: (cell: number, code: number) => void,
): boolean {
  if (before === after) return true;
  const { pageLength } = after.shape;
  const pages = after.changedPages(before);
  if (pages.length > mostPages) return false;
  // An overlay's cells are known without its pages, which would take far longer to make.
  const old = before instanceof Overlay ? before.base : before;
  const now = after instanceof Overlay ? after.base : after;
  for (const cell of avoidedBy(before)) visit(cell, now.code(cell));
  for (const number of pages) {
    const oldPage = old.page(number);
    const page = now.page(number);
    const layers = LAYERS.filter((layer) => oldPage[layer] !== page[layer]);
    const onlyCodes = layers.length === 0 && oldPage.marks === page.marks;
    const { codes, start } = page;
    const { codes: oldCodes, start: oldStart } = oldPage;
    for (let place = 0; place < pageLength; place++) {
      const code = codes[start + place];
      if (code !== oldCodes[oldStart + place] || (!onlyCodes && differs(oldPage, page, layers, place)))
        visit((number << PAGE_BITS) + place, code);
    }
  }
  for (const cell of avoidedBy(after)) visit(cell, SOLID);
  return true;
}

/** In anything but its code. */
function differs(first: Page, second: Page, layers: (typeof LAYERS)[number][], place: number): boolean {
  for (const layer of layers) if ((first[layer][place] ?? 0) !== (second[layer][place] ?? 0)) return true;
  return first.marks !== second.marks && (isLinkEnd(first, place) || isLinkEnd(second, place));
}

function isLinkEnd({ marks }: Page, place: number): boolean {
  return marks !== NO_MARKS && marks[place] >= LINK_END;
}
