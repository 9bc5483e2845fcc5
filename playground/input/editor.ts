import type { Point } from '../../src/grid/types.js';
import { pinAt, pinsOf, withPlaces } from '../model/places.js';
import { MAX_PLACES, type Pin } from '../model/setup.js';
import type { Store } from '../model/store.js';
import { contains, type Kind, MUD, PLAIN, painted } from '../model/terrain.js';
import { notify } from '../ui/notice.js';

export const TOOLS = ['pan', 'floor', 'door', 'solid', 'mud', 'place'] as const;
export type Tool = (typeof TOOLS)[number];

/** What the tools do to a map, whether a pointer or the keyboard holds them. Its caller commits. */
export class Editor {
  tool: Tool = 'door';
  size = 1;
  toll = 1;
  friction: number = MUD;

  constructor(readonly store: Store) {}

  /** What the tool paints, or null if it is no brush. */
  get kind(): Kind | null {
    const { tool, toll, friction } = this;
    if (tool === 'pan' || tool === 'place') return null;
    if (tool === 'mud') return { toll: 0, friction };
    return { toll: { floor: 0, door: toll, solid: Infinity }[tool], friction: PLAIN };
  }

  /** The square that the tool covers at `cell`. */
  footprint({ x, y }: Point): Point & { side: number } {
    const side = this.kind ? this.size : 1;
    return { x: x - (side >> 1), y: y - (side >> 1), side };
  }

  /** Paints a line with no gaps, not even diagonal ones, so that a painted passage can be walked. */
  paint(from: Point, to: Point): void {
    const { kind, store } = this;
    if (kind === null) return;
    const points: Point[] = [];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const steps = Math.abs(dx) + Math.abs(dy);
    for (let step = 0; step <= steps; step++) {
      const across = steps === 0 ? 0 : Math.round((step * Math.abs(dx)) / steps);
      const { x, y, side } = this.footprint({
        x: from.x + across * Math.sign(dx),
        y: from.y + (step - across) * Math.sign(dy),
      });
      for (let cell = 0; cell < side * side; cell++)
        points.push({ x: x + (cell % side), y: y + Math.floor(cell / side) });
    }
    const terrain = painted(store.setup.terrain, points, kind);
    if (terrain !== store.setup.terrain) store.draft({ terrain });
  }

  addPlace(cell: Point): void {
    const { setup } = this.store;
    if (!this.#isFree(cell)) return;
    if (setup.places.length === MAX_PLACES) notify(`The playground takes up to ${MAX_PLACES} places.`);
    else this.store.draft(withPlaces(setup, pinsOf([...setup.places, cell])));
  }

  movePlace(label: string, { x, y }: Point): void {
    if (!this.#isFree({ x, y })) return;
    this.store.draft({
      places: this.store.setup.places.map((pin) => (pin.label === label ? { x, y, label } : pin)),
    });
  }

  removePlace({ label }: Pin): void {
    const { setup } = this.store;
    this.store.draft(
      withPlaces(
        setup,
        setup.places.filter((pin) => pin.label !== label),
      ),
    );
  }

  #isFree(cell: Point): boolean {
    const { setup } = this.store;
    return contains(setup.terrain, cell) && pinAt(setup, cell) === undefined;
  }
}
