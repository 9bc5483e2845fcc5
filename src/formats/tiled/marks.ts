import { isCost, show } from '../../base/checks.js';
import { type Fields, toBoolean, toNumber } from './fields.js';

/** What the custom properties of a tile, layer or object say. What they leave out is absent. */
export interface Marks {
  solid?: boolean;
  toll?: number;
  friction?: number;
}

/** Reads `collides`, `solid`, `toll` and `friction`, in any case and of any type that spells a value. */
export class MarkReader {
  /** The names of all the properties read so far, as the map spells them. */
  readonly seen: Set<string> = new Set();
  private readonly solidKeys: Set<string>;

  /** `solidProperties` are more names for `collides`. */
  constructor(private readonly solidProperties: readonly string[] = []) {
    this.solidKeys = new Set(['collides', 'solid', ...solidProperties.map(keyOf)]);
  }

  marksOf(owner: Fields): Marks {
    const marks: Marks = {};
    for (const [given, value] of propertiesOf(owner)) {
      const name = keyOf(given);
      this.seen.add(given);
      // A text property that was added and never filled in.
      if (value === '') continue;
      if (this.solidKeys.has(name)) {
        const solid = toBoolean(value);
        if (solid === undefined) throw owner.error(`${name} must be true or false, got ${show(value)}`);
        marks.solid ||= solid;
      } else if (name === 'toll' || name === 'friction') {
        if (!isCost(toNumber(value)))
          throw owner.error(`${name} must be a number, 0 or more, got ${show(value)}`);
        marks[name] = toNumber(value) + 0;
      }
    }
    return marks;
  }

  /** Whether a collision shape says `collides: false`. Its other properties are for a physics engine. */
  isPassable(shape: Fields): boolean {
    return propertiesOf(shape).some(
      ([name, value]) => this.solidKeys.has(keyOf(name)) && toBoolean(value) === false,
    );
  }

  /** One of `solidProperties` that nothing read so far has. */
  missing(): string | undefined {
    const keys = new Set([...this.seen].map(keyOf));
    return this.solidProperties.find((name) => !keys.has(keyOf(name)));
  }
}

function keyOf(name: string): string {
  return name.trim().toLowerCase();
}

function propertiesOf(owner: Fields): [string, unknown][] {
  // Before Tiled 1.2, JSON had an object of names and values where it now has a list.
  if (owner.has('properties') && !Array.isArray(owner.values.properties)) {
    return Object.entries(owner.object('properties').values);
  }
  return owner.list('properties').map((property) => [property.text('name'), property.values.value]);
}

/**
 * The marks of a tile or object on a layer, or null if they change nothing. Its own costs come first.
 * A solid layer holds even so, since tilesets often say `collides: false` on every tile not ticked.
 */
export function marksOnLayer(own: Marks, layer: Marks): Marks | null {
  const { toll, friction } = { ...layer, ...own };
  const solid = own.solid === true || layer.solid === true;
  return solid || toll !== undefined || friction !== undefined ? { solid, toll, friction } : null;
}
