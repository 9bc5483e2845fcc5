import { checkChoice, InputError, show } from '../../base/checks.js';
import type { Point } from '../../grid/types.js';
import type { Area } from './area.js';
import type { Fields } from './fields.js';
import { MarkReader, type Marks } from './marks.js';
import type { Chunk } from './tile-data.js';

const TYPES = ['tilelayer', 'objectgroup', 'imagelayer', 'group'];
const MAX_DEPTH = 100;
const MOST_LISTED = 40;

/** A tile layer, object layer or group, with all that its groups hand down. */
export interface MapLayer {
  fields: Fields;
  /** The names of its groups and its own, joined by `/`. */
  path: string;
  /** From tile 0,0, in pixels on the screen. */
  offset: Point;
  marks: Marks;
  /** Whether the caller named it, or one of its groups, as solid. */
  chosen: boolean;
}

/** All the layers of a map, bottom first, hidden ones too. Those that `solidLayers` names are solid. */
export function layersOf(
  map: Fields,
  solidLayers: readonly string[],
  reader: MarkReader = new MarkReader(),
): MapLayer[] {
  const layers: MapLayer[] = [];
  const unused = new Set(solidLayers);
  const visit = (group: MapLayer, depth: number): void => {
    if (depth > MAX_DEPTH) throw map.error(`its groups nest more than ${MAX_DEPTH} deep`);
    for (const item of group.fields.list('layers')) {
      if (checkChoice(`type of ${item.where}`, item.values.type, TYPES) === 'imagelayer') continue;
      const name = item.text('name');
      const path = depth === 0 ? name : `${group.path}/${name}`;
      const fields = item.called(`layer ${show(path)}`);
      const chosen = group.chosen || solidLayers.includes(name) || solidLayers.includes(path);
      const { x, y } = group.offset;
      const offset = { x: x + fields.number('offsetx', 0), y: y + fields.number('offsety', 0) };
      const marks = { ...group.marks, ...reader.marksOf(fields), ...(chosen && { solid: true }) };
      const layer = { fields, path, offset, marks, chosen };
      unused.delete(name);
      unused.delete(path);
      layers.push(layer);
      visit(layer, depth + 1);
    }
  };
  visit({ fields: map, path: '', offset: { x: 0, y: 0 }, marks: {}, chosen: false }, 0);
  const [unknown] = unused;
  if (unused.size > 0) throw new InputError(`there is no layer ${show(unknown)}; ${listLayers(layers)}`);
  return inTileCoordinates(layers);
}

/**
 * Tiled counts tiles from a layer's own corner, so where every tile layer is offset, offsets are
 * measured from the one that is moved least.
 */
function inTileCoordinates(layers: MapLayer[]): MapLayer[] {
  const offsets = layers.filter(holdsTiles).map(({ offset }) => offset);
  const [base = { x: 0, y: 0 }] = offsets.sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  return layers.map((layer) => ({
    ...layer,
    offset: { x: layer.offset.x - base.x, y: layer.offset.y - base.y },
  }));
}

function holdsTiles({ fields }: MapLayer): boolean {
  return fields.text('type') === 'tilelayer';
}

/** The layers, for a message. */
export function listLayers(layers: readonly MapLayer[]): string {
  return listNames(
    'layers',
    layers.map(({ path }) => path),
  );
}

/** What a map has of some kind, for a message. */
export function listNames(kind: string, names: readonly string[]): string {
  if (names.length === 0) return `the map has no ${kind}`;
  const rest = names.length > MOST_LISTED ? ` and ${names.length - MOST_LISTED} more` : '';
  return `the map's ${kind} are ${names.slice(0, MOST_LISTED).map(show).join(', ')}${rest}`;
}

/** Where a layer has tiles, before its offset moves them. `size` is null for an infinite map. */
export function chunksOf(layer: MapLayer, size: Area | null): Chunk[] {
  if (!holdsTiles(layer)) return [];
  const { fields } = layer;
  // An empty layer of an infinite map has neither chunks nor data.
  const isWhole = !fields.has('chunks') && (size !== null || /\S/.test(`${fields.values.data ?? ''}`));
  return (isWhole ? [fields] : fields.list('chunks')).map((part) => {
    const width = part.size('width', size?.width);
    const height = part.size('height', size?.height);
    if (size !== null && (width > size.width || height > size.height)) {
      throw part.error(`${width} x ${height} is larger than the ${size.width} x ${size.height} map`);
    }
    return { fields: part, x: part.whole('x', 0), y: part.whole('y', 0), width, height };
  });
}
