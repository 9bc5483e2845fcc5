import type { Point } from '../../src/grid/types.js';
import { isSame, latticeOf } from '../model/lattice.js';
import { type LinkKind, withLink, withoutLinksAt } from '../model/links.js';
import { pinAt, pinsOf, withPlaces } from '../model/places.js';
import { MAX_LINKS, MAX_PLACES, type Pin } from '../model/setup.js';
import type { Store } from '../model/store.js';
import { contains, type Kind, MUD, PLAIN, painted } from '../model/terrain.js';

export const TOOLS = ['pan', 'floor', 'door', 'solid', 'mud', 'place', 'link'] as const;
export type Tool = (typeof TOOLS)[number];

/** What a press has taken hold of, until its release. */
type Hold =
  | { kind: 'brush'; last: Point }
  | { kind: 'place'; label: string; pressed: Point; moved: boolean }
  | { kind: 'link'; from: Point; to: Point; moved: boolean };

/** What the tools do to a map. A pointer and the keyboard both press, drag and release. */
export class Editor {
  tool: Tool = 'door';
  /** Each is NaN while its box holds no valid number. */
  readonly numbers = { size: 1, toll: 1, friction: MUD, cost: 1 };
  linkKind: LinkKind = 'both';
  hold: Hold | null = null;

  constructor(
    readonly store: Store,
    private readonly complain: (message: string, holds?: () => boolean) => void,
  ) {}

  /** What the tool paints, or null if it is no brush. */
  get kind(): Kind | null {
    const { tool, numbers } = this;
    if (tool === 'pan' || tool === 'place' || tool === 'link') return null;
    if (tool === 'mud') return { toll: 0, friction: numbers.friction };
    return { toll: { floor: 0, door: numbers.toll, solid: Infinity }[tool], friction: PLAIN };
  }

  /** How many cells across the tool covers. */
  get size(): number {
    return (this.kind && this.numbers.size) || 1;
  }

  /** `pin` is the place that a drag from here would move. Its mark may be larger than its cell. */
  press(cell: Point, pin: Pin | undefined = pinAt(this.store.setup, cell)): void {
    if (this.tool === 'link') this.hold = { kind: 'link', from: cell, to: cell, moved: false };
    else if (pin) this.hold = { kind: 'place', label: pin.label, pressed: cell, moved: false };
    else if (this.#use(cell) && this.kind) this.hold = { kind: 'brush', last: cell };
  }

  drag(cell: Point): void {
    const { hold } = this;
    if (hold?.kind === 'brush') {
      this.paint(hold.last, cell);
      hold.last = cell;
    } else if (hold?.kind === 'place') {
      hold.moved = true;
      this.#movePlace(hold.label, cell);
    } else if (hold?.kind === 'link') {
      hold.moved = true;
      hold.to = cell;
    }
  }

  release(): void {
    const { hold } = this;
    this.hold = null;
    if (hold?.kind === 'link' && !hold.moved) this.#removeLinks(hold.from);
    else if (hold?.kind === 'link') this.#link(hold.from, hold.to);
    else if (hold?.kind === 'place' && !hold.moved) this.#tap(hold.pressed);
    this.store.commit();
  }

  /** Like `release`, but what has not been moved stays, where a tap would remove it. */
  putDown(): void {
    const { hold, tool } = this;
    if (hold !== null && hold.kind !== 'brush' && tool !== 'floor') hold.moved = true;
    this.release();
  }

  /** Lets go, and keeps what has been done so far. */
  interrupt(): void {
    this.hold = null;
    this.store.commit();
  }

  cancel(): void {
    this.hold = null;
    this.store.cancel();
  }

  /** Removes the place on a cell, or else its links. */
  remove(cell: Point): void {
    const pin = pinAt(this.store.setup, cell);
    if (pin) this.#removePlace(pin);
    else this.#removeLinks(cell);
    this.interrupt();
  }

  /** False if the tool cannot paint. Its caller commits. */
  paint(from: Point, to: Point): boolean {
    const { kind, store, numbers } = this;
    if (kind === null || !this.#mayUseNumbers()) return false;
    const lattice = latticeOf(store.setup);
    const points = lattice.line(from, to).flatMap((cell) => lattice.patch(cell, numbers.size));
    const terrain = painted(store.setup.terrain, points, kind);
    if (terrain !== store.setup.terrain) store.draft({ terrain });
    return true;
  }

  #use(cell: Point): boolean {
    if (this.tool !== 'place') return this.paint(cell, cell);
    const { setup } = this.store;
    if (!this.#isFree(cell)) return false;
    if (setup.places.length === MAX_PLACES) this.complain(`The playground takes up to ${MAX_PLACES} places.`);
    else this.store.draft(withPlaces(setup, pinsOf([...setup.places, cell])));
    return true;
  }

  /** A press on or near a place, with no drag. Only floor is painted under one, since its mark would hide the rest. */
  #tap(cell: Point): void {
    const pin = pinAt(this.store.setup, cell);
    if (pin === undefined || this.tool === 'floor') this.#use(cell);
    else if (this.tool === 'place') this.#removePlace(pin);
  }

  #movePlace(label: string, { x, y }: Point): void {
    if (!this.#isFree({ x, y })) return;
    this.store.draft({
      places: this.store.setup.places.map((pin) => (pin.label === label ? { x, y, label } : pin)),
    });
  }

  #removePlace(pin: Pin): void {
    const { setup } = this.store;
    const others = setup.places.filter((other) => other !== pin);
    this.store.draft(withPlaces(setup, others));
  }

  #link(from: Point, to: Point): void {
    const { setup } = this.store;
    const kind = this.linkKind;
    if (isSame(from, to) || !contains(setup.terrain, from) || !contains(setup.terrain, to)) return;
    if (!this.#mayUseNumbers()) return;
    const near = latticeOf(setup).areNeighbours(from, to);
    const links = withLink(setup.links, { from, to, kind, cost: this.numbers.cost }, near);
    if (kind === 'wall' && !near) this.complain('A thin wall goes between two cells that are neighbours.');
    else if (links.length > MAX_LINKS) this.complain(`The playground takes up to ${MAX_LINKS} links.`);
    else this.store.draft({ links });
  }

  #removeLinks(cell: Point): void {
    const links = withoutLinksAt(this.store.setup.links, cell);
    if (links.length < this.store.setup.links.length) this.store.draft({ links });
  }

  #isFree(cell: Point): boolean {
    const { setup } = this.store;
    return contains(setup.terrain, cell) && pinAt(setup, cell) === undefined;
  }

  #mayUseNumbers(): boolean {
    const isInvalid = (): boolean => {
      const { tool, kind, linkKind, numbers } = this;
      if (kind !== null) return [numbers.size, kind.toll, kind.friction].some(Number.isNaN);
      return tool === 'link' && linkKind !== 'wall' && Number.isNaN(numbers.cost);
    };
    if (!isInvalid()) return true;
    this.complain('Correct the marked number beside the tools first.', isInvalid);
    return false;
  }
}
