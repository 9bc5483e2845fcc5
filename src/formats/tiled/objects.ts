import { show } from '../../grid/checks.js';
import { type Documents, resolvePath } from './documents.js';
import { Fields } from './fields.js';
import type { MapLayer } from './layers.js';
import { type MarkReader, type Marks, marksOnLayer } from './marks.js';
import { type Outline, outlineOf } from './outline.js';
import type { Projection } from './projection.js';
import { ID_BITS, type Tile, Tilesets } from './tilesets.js';

/** An object that has a name or changes the cells it covers. */
export interface MapObject {
  name: string;
  marks: Marks | null;
  outline: Outline;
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
    return layer.fields.list('objects').flatMap((item) => {
      const label = item.text('name') || item.number('id', 0);
      const own = item.called(`object ${show(label)} of ${layer.fields.where}`);
      const template = own.has('template') ? this.template(resolvePath(own.text('template'))) : NO_TEMPLATE;
      const fields = new Fields({ ...template.fields.values, ...own.values }, own.where);
      const tile = tileOf(own, this.tilesets) ?? template.tile;
      const name = fields.text('name');
      const marks = marksOnLayer(
        { ...tile?.marks, ...this.reader.marksOf(template.fields), ...this.reader.marksOf(own) },
        layer.marks,
      );
      if (name === '' && marks === null) return [];
      return { name, marks, outline: outlineOf(fields, tile?.tileset, layer.offset, this.projection) };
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
  const id = object.whole('gid', 0) & ID_BITS;
  return id === 0 ? null : tilesets.tile(id);
}
