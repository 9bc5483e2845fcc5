import type { Page } from '../page.js';
import { type Cache, type Ground, View } from '../view.js';

/** A view whose pages are made from those of another, each when it is first read. It never changes. */
export abstract class DerivedView extends View {
  readonly ground: Ground;
  readonly base: View;
  private readonly pages = new Map<number, Page>();

  constructor(base: View, cache: Cache, size: number) {
    const kept = base.snapshot();
    super(kept.shape, kept.census, kept.lineage, cache, size);
    this.base = kept;
    this.ground = kept.ground;
  }

  page(number: number): Page {
    let page = this.pages.get(number);
    if (page === undefined) {
      page = this.derive(number);
      this.pages.set(number, page);
    }
    return page;
  }

  snapshot(): this {
    return this;
  }

  protected abstract derive(number: number): Page;
}
