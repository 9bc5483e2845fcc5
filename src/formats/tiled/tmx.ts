import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { childrenOf } from '../xml.js';

type Json = Record<string, unknown>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['group', 'group'],
]);

/** A TMX map, tileset or template, in the shape of its JSON twin. */
export function fromTmx(text: string): Json {
  const root = parseXml(text).root as XmlElement;
  const type = root.name;
  if (type === 'tileset') return { ...tileset(root), type };
  const tilesets = childrenOf(root, 'tileset').map(tileset);
  if (type === 'template')
    return { type, tileset: tilesets[0], object: childrenOf(root, 'object').map(object)[0] };
  return { ...root.attributes, type, tilesets, layers: layersOf(root) };
}

function withProperties(element: XmlElement): Json {
  const properties = childrenOf(element, 'properties')
    .flatMap((list) => childrenOf(list, 'property'))
    .map((property) => ({ value: property.text, ...property.attributes }));
  return { ...element.attributes, properties };
}

function tileset(element: XmlElement): Json {
  return {
    ...withProperties(element),
    tileoffset: childrenOf(element, 'tileoffset')[0]?.attributes,
    grid: childrenOf(element, 'grid')[0]?.attributes,
    tiles: childrenOf(element, 'tile').map(tile),
  };
}

function tile(element: XmlElement): Json {
  const [image] = childrenOf(element, 'image');
  const [shapes] = childrenOf(element, 'objectgroup');
  return {
    ...withProperties(element),
    imagewidth: image?.attributes.width,
    imageheight: image?.attributes.height,
    objectgroup: shapes && { objects: childrenOf(shapes, 'object').map(object) },
  };
}

function layersOf(parent: XmlElement): Json[] {
  return childrenOf(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((element) => ({
      ...withProperties(element),
      ...childrenOf(element, 'data').map(layerData)[0],
      type: LAYER_TYPES.get(element.name),
      layers: layersOf(element),
      objects: childrenOf(element, 'object').map(object),
    }));
}

function layerData(data: XmlElement): Json {
  const { encoding, compression } = data.attributes;
  const tilesOf = (element: XmlElement): unknown =>
    encoding ? element.text : childrenOf(element, 'tile').map(({ attributes }) => attributes.gid ?? 0);
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: tilesOf(chunk) }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: tilesOf(data) }) };
}

function object(element: XmlElement): Json {
  const json = withProperties(element);
  for (const { name, attributes } of childrenOf(element)) {
    if (name === 'ellipse' || name === 'capsule' || name === 'point') json[name] = true;
    if (name !== 'polygon' && name !== 'polyline') continue;
    json[name] = (attributes.points?.match(/\S+/g) ?? []).map((pair) => {
      const [x, y] = pair.split(',');
      return { x, y };
    });
  }
  return json;
}
