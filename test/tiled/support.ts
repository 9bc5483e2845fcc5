// Maps are written here in Tiled's JSON shape, and read both as that and as TMX.
import { expect } from 'vitest';
import { parseTiled } from '../../src/formats/tiled/index.js';

export const properties = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));

/** In a drawn layer, `#` is a wall, `+` a door, `~` mud, `=` road, `o` a plain tile and `.` none. */
const SYMBOLS = '.#+~=o';
export const TILESET = {
  name: 'tiles',
  tilewidth: 16,
  tileheight: 16,
  tiles: [{ collides: true }, { toll: 3 }, { friction: 5 }, { friction: 0.5, collides: false }].map(
    (values, id) => ({ id, properties: properties(values) }),
  ),
};

export function tiles(drawing, rest = {}) {
  const rows = drawing.split('/');
  const data = [...rows.join('')].map((symbol) => SYMBOLS.indexOf(symbol));
  return { type: 'tilelayer', name: 'Ground', width: rows[0].length, height: rows.length, data, ...rest };
}
export const objects = (list, rest = {}) => ({ type: 'objectgroup', name: 'Things', objects: list, ...rest });
export const group = (layers, rest = {}) => ({ type: 'group', name: 'Group', layers, ...rest });
export const mapOf = (width, height, layers, rest = {}) => ({
  type: 'map',
  orientation: 'orthogonal',
  width,
  height,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [{ firstgid: 1, ...TILESET }],
  layers,
  ...rest,
});

const TAGS = { tilelayer: 'layer', tilesets: 'tileset', tiles: 'tile', objects: 'object', chunks: 'chunk' };

export function toXml({ type, data, chunks, encoding, compression, ...node }, tag = TAGS[type] ?? type) {
  let attributes = '';
  let body = '';
  for (const [name, value] of Object.entries(node)) {
    if (['ellipse', 'capsule', 'point'].includes(name)) body += `<${name}/>`;
    else if (name.startsWith('poly'))
      body += `<${name} points="${value.map(({ x, y }) => `${x},${y}`).join(' ')}"/>`;
    else if (name === 'properties')
      body += `<properties>${value.map((item) => toXml(item, 'property')).join('')}</properties>`;
    else if (Array.isArray(value)) body += value.map((item) => toXml(item, TAGS[name])).join('\n');
    else if (typeof value === 'object') body += toXml(value, name);
    else attributes += ` ${name}="${name === 'infinite' ? +value : value}"`;
  }
  const content = chunks?.map((chunk) => toXml(chunk, 'chunk')).join('') ?? (data && `\n  ${data}\n`);
  const packing = `encoding="${encoding ?? 'csv'}"${compression ? ` compression="${compression}"` : ''}`;
  if (content) body += tag === 'chunk' ? content : `<data ${packing}>${content}</data>`;
  return `<${tag}${attributes}>${body}</${tag}>`;
}

/** The grid, drawn: `#` solid, a digit its toll, `~` more friction than 1, `=` less. */
export function draw({ grid }) {
  const symbol = ({ toll, friction }) =>
    toll === Infinity ? '#' : toll || '=.~'[Math.sign(friction - 1) + 1];
  const row = (y) => Array.from({ length: grid.width }, (_, x) => symbol(grid.get({ x, y }))).join('');
  return Array.from({ length: grid.height }, (_, y) => row(y)).join('/');
}

/** What `look` sees in the map, which must be the same in both formats. */
export function read(map, options = {}, look = draw) {
  const seen = look(parseTiled(JSON.stringify(map), options));
  expect(look(parseTiled(toXml(map), options))).toEqual(seen);
  return seen;
}

export function expectRefusal(map, message, options = {}) {
  for (const text of [JSON.stringify(map), toXml(map)]) {
    expect(() => parseTiled(text, options)).toThrow(message);
    expect(() => parseTiled(text, options)).toThrow(expect.objectContaining({ name: 'InputError' }));
  }
}
