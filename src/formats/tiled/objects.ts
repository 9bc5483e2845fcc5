import { show } from '../../base/checks.js';
import { usesShapes } from './collision.js';
import { type Documents, resolvePath } from './documents.js';
import { Fields } from './fields.js';
import type { MapLayer } from './layers.js';
import { type MarkReader, type Marks, marksOnLayer } from './marks.js';
import { collisionOf, outlineOf } from './outline.js';
import type { Projection } from './projection.js';
import type { Outline } from './shapes.js';
import { ID_BITS, type Tile, Tilesets } from './tilesets.js';

/** An object that has a name or changes the cells it covers. */
export interface MapObject {
  fields: Fields;
  name: string;
  marks: Marks | null;
  outline: Outline;
  /** The collision shapes of its tile. */
  collision: Outline[];
}

interface Template {
  fields: Fields;
  tile: Tile | null;
}

const NO_TEMPLATE: Template = { fields: /* @__PURE__ */ new Fields({}, 'template'), tile: null };

/** Reads objects, filling in what they take from their templates and tiles. */
export class ObjectReader {
  private readonly templates = new Map<string, Template>();

  constructor(
    private readonly projection: Projection,
    private readonly tilesets: Tilesets,
    private readonly documents: Documents,
    private readonly reader: MarkReader,
  ) {}

  /** The objects of `layer` that matter to a route. */
  objectsOf(layer: MapLayer): MapObject[] {
    const { reader, projection } = this;
    return layer.fields.list('objects').flatMap((item) => {
      const label = item.text('name') || item.number('id', 0);
      const own = item.called(`object ${show(label)} of ${layer.fields.where}`);
      const template = own.has('template') ? this.template(resolvePath(own.text('template'))) : NO_TEMPLATE;
      const fields = new Fields({ ...template.fields.values, ...own.values }, own.where);
      const tile = tileOf(own, this.tilesets) ?? template.tile;
      const name = fields.text('name');
      const ownMarks = { ...tile?.marks, ...reader.marksOf(template.fields), ...reader.marksOf(own) };
      const marks = marksOnLayer(ownMarks, layer.marks);
      const collides = tile !== null && tile.shapes.length > 0 && usesShapes(ownMarks, layer.marks);
      if (name === '' && marks === null && !collides) return [];
      const collision = collides ? collisionOf(fields, tile, layer.offset, projection) : [];
      return { fields, name, marks, outline: outlineOf(fields, tile, layer.offset, projection), collision };
    });
  }

  private template(path: string): Template {
    let template = this.templates.get(path);
    if (template === undefined) {
      const file = this.documents.open('template', path);
      const fields = file.object('object');
      // A template numbers its tile by a tileset list of its own.
      const tilesets = new Tilesets(
        file.has('tileset') ? [file.object('tileset')] : [],
        this.documents,
        this.reader,
        path,
      );
      template = { fields, tile: tileOf(fields, tilesets) };
      this.templates.set(path, template);
    }
    return template;
  }
}

function tileOf(object: Fields, tilesets: Tilesets): Tile | null {
  const id = object.whole('gid', 0);
  return (id & ID_BITS) === 0 ? null : tilesets.tile(id);
}
