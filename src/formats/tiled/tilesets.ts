import { show } from '../../grid/checks.js';
import { type Documents, resolvePath } from './documents.js';
import { Fields } from './fields.js';
import type { MarkReader, Marks } from './marks.js';

/** The top four bits of a global tile id say how the tile is flipped. */
export const ID_BITS = 0x0fffffff;

/** What a global tile id stands for. */
export interface Tile {
  marks: Marks;
  tileset: Fields;
}

interface Tileset {
  fields: Fields;
  shared: Marks;
  byTile: Map<number, Marks>;
}

const NO_TILE: Tile = { marks: {}, tileset: /* @__PURE__ */ new Fields({}, 'tileset') };

/** The tilesets of a map or template. One that no tile comes from is never opened. */
export class Tilesets {
  /** Highest `first` first. */
  private readonly entries: { first: number; reference: Fields; tileset?: Tileset }[];

  /** `referrer` is the path of the template that lists them, if it is not the map that does. */
  constructor(
    references: Fields[],
    private readonly documents: Documents,
    private readonly reader: MarkReader,
    private readonly referrer?: string,
  ) {
    this.entries = references.map((reference) => ({ first: reference.size('firstgid'), reference }));
    this.entries.sort((a, b) => b.first - a.first);
  }

  /** `id` has no flags. */
  tile(id: number): Tile {
    const entry = this.entries.find(({ first }) => first <= id);
    if (entry === undefined) return NO_TILE;
    entry.tileset ??= readTileset(this.open(entry.reference), this.reader);
    const { fields, shared, byTile } = entry.tileset;
    return { marks: { ...shared, ...byTile.get(id - entry.first) }, tileset: fields };
  }

  private open(reference: Fields): Fields {
    if (!reference.has('source')) return reference.called(`tileset ${show(reference.text('name'))}`);
    return this.documents.open('tileset', resolvePath(reference.text('source'), this.referrer));
  }
}

function readTileset(fields: Fields, reader: MarkReader): Tileset {
  const marks = tilesOf(fields).map((tile): [number, Marks] => {
    const id = tile.whole('id');
    return [id, reader.marksOf(tile.called(`tile ${id} of ${fields.where}`))];
  });
  return { fields, shared: reader.marksOf(fields), byTile: new Map(marks) };
}

function tilesOf(tileset: Fields): Fields[] {
  // Before Tiled 1.2, JSON kept tiles' properties apart from `tiles`, and both were objects keyed by id.
  if (tileset.has('tileproperties')) {
    const tiles = Object.entries(tileset.object('tileproperties').values);
    return tiles.map(([id, properties]) => new Fields({ id, properties }, tileset.where));
  }
  return Array.isArray(tileset.values.tiles) ? tileset.list('tiles') : [];
}
