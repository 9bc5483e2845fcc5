import { InputError, show } from '../../base/checks.js';
import { causeOf, Fields } from './fields.js';
import { fromTmx } from './tmx.js';

type Kind = 'map' | 'tileset' | 'template';

/** A field that each kind of file has. Early JSON files do not state their kind. */
const TELLTALE: Record<Kind, string> = { map: 'layers', tileset: 'tilewidth', template: 'object' };

/** The contents of a Tiled file in either format. `where` names it in messages. */
export function parseDocument(text: string, kind: Kind, where: string): Fields {
  if (typeof text !== 'string') throw new InputError(`${where} must be given as text, got ${show(text)}`);
  const fields = new Fields(parseText(text, where), where);
  const { type } = fields.values;
  if (type === kind || (type === undefined && fields.has(TELLTALE[kind]))) return fields;
  const cause = type === undefined ? `it has no ${TELLTALE[kind]}` : `its type is ${show(type)}`;
  throw new InputError(`${where} is not a Tiled ${kind}: ${cause}`);
}

function parseText(text: string, where: string): unknown {
  // A byte order mark counts as white space.
  const start = text.search(/\S/);
  if (start < 0) throw new InputError(`${where} is empty`);
  const isXml = text[start] === '<';
  try {
    return isXml ? fromTmx(text.slice(start)) : JSON.parse(text.slice(start));
  } catch (error) {
    const cause = causeOf(error).replace(/at position (\d+).*/, (_, offset) => {
      const lines = text.slice(0, start + Number(offset)).split('\n');
      return `(line ${lines.length}, column ${lines[lines.length - 1].length + 1})`;
    });
    throw new InputError(`${where} is not valid ${isXml ? 'XML' : 'JSON'}: ${cause}`);
  }
}

/** The tilesets and templates that a map keeps in other files. Each is read once. */
export class Documents {
  private readonly known = new Map<string, Fields>();

  constructor(private readonly readFile?: (path: string) => string) {}

  open(kind: Kind, path: string): Fields {
    const where = `${kind} ${show(path)}`;
    const fields = this.known.get(where) ?? parseDocument(this.read(path, where), kind, where);
    this.known.set(where, fields);
    return fields;
  }

  private read(path: string, where: string): string {
    const { readFile } = this;
    if (!readFile) throw new InputError(`the map needs ${where}: pass readFile, or embed it in Tiled`);
    try {
      return readFile(path);
    } catch (error) {
      throw new InputError(`cannot read ${where}: ${causeOf(error)}`, { cause: error });
    }
  }
}

/** The path from the map's folder to a file that `referrer` calls `path`. It has no needless `..`. */
export function resolvePath(path: string, referrer = ''): string {
  const isAbsolute = /^([/\\]|\w+:)/.test(path);
  const folders = isAbsolute ? [] : referrer.split('/').slice(0, -1);
  for (const part of path.split(/[/\\]/)) {
    if (part === '..' && (folders.at(-1) ?? '..') !== '..') folders.pop();
    else if (part !== '.') folders.push(part);
  }
  return folders.join('/');
}
