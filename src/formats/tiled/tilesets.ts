import { show } from '../../base/checks.js';
import { type Documents, resolvePath } from './documents.js';
import { Fields } from './fields.js';
import type { MarkReader, Marks } from './marks.js';

/** The top four bits of a global tile id say how the tile is flipped. */
export const ID_BITS = 0x0fffffff;

/** What a tileset says about one of its tiles. */
interface Entry {
  fields: Fields;
  marks: Marks;
  /** The objects drawn in the collision editor, less those with `collides: false`. */
  shapes: Fields[];
}

/** What a global tile id stands for. */
export interface Tile extends Entry {
  tileset: Fields;
  /** The top four bits of the id. */
  flags: number;
}

interface Tileset {
  fields: Fields;
  shared: Marks;
  byTile: Map<number, Entry>;
}

const PLAIN: Entry = { fields: /* @__PURE__ */ new Fields({}, 'tile'), marks: {}, shapes: [] };
const NO_TILESET = /* @__PURE__ */ new Fields({}, 'tileset');

/** The tilesets of a map or template. One that no tile comes from is never opened. */
export class Tilesets {
  /** Highest `first` first. */
  private readonly listed: { first: number; reference: Fields; tileset?: Tileset }[];

  /** `referrer` is the path of the template that lists them, if it is not the map that does. */
  constructor(
    references: Fields[],
    private readonly documents: Documents,
    private readonly reader: MarkReader,
    private readonly referrer?: string,
  ) {
    this.listed = references.map((reference) => ({ first: reference.size('firstgid'), reference }));
    this.listed.sort((a, b) => b.first - a.first);
  }

  tile(globalId: number): Tile {
    const id = globalId & ID_BITS;
    const flags = globalId & ~ID_BITS;
    const listed = this.listed.find(({ first }) => first <= id);
    if (listed === undefined) return { ...PLAIN, tileset: NO_TILESET, flags };
    listed.tileset ??= readTileset(this.open(listed.reference), this.reader);
    const { fields, shared, byTile } = listed.tileset;
    const entry = byTile.get(id - listed.first) ?? PLAIN;
    return { ...entry, marks: { ...shared, ...entry.marks }, tileset: fields, flags };
  }

  private open(reference: Fields): Fields {
    if (!reference.has('source')) return reference.called(`tileset ${show(reference.text('name'))}`);
    return this.documents.open('tileset', resolvePath(reference.text('source'), this.referrer));
  }
}

function readTileset(tileset: Fields, reader: MarkReader): Tileset {
  const byTile = new Map<number, Entry>();
  for (const tile of tilesOf(tileset)) {
    const id = tile.whole('id');
    const fields = tile.called(`tile ${id} of ${tileset.where}`);
    const drawn = fields.has('objectgroup') ? fields.object('objectgroup').list('objects') : [];
    const shapes = drawn.filter((shape) => !reader.isPassable(shape));
    byTile.set(id, { fields, marks: reader.marksOf(fields), shapes });
  }
  return { fields: tileset, shared: reader.marksOf(tileset), byTile };
}

function tilesOf(tileset: Fields): Fields[] {
  if (Array.isArray(tileset.values.tiles) && !tileset.has('tileproperties')) return tileset.list('tiles');
  // Before Tiled 1.2, JSON kept tiles' properties apart from `tiles`, and both were objects keyed by id.
  const keyed = (name: string): Record<string, unknown> => ({ ...(tileset.values[name] as object) });
  const [tiles, properties] = [keyed('tiles'), keyed('tileproperties')];
  return Object.keys({ ...tiles, ...properties }).map((id) => {
    const { values } = new Fields(tiles[id] ?? {}, `tile ${id} of ${tileset.where}`);
    return new Fields({ ...values, id, properties: properties[id] }, tileset.where);
  });
}
