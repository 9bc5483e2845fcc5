import { extname } from 'node:path';
import { InputError } from '../../base/checks.js';
import type { Output, Result } from '../answer.js';
import { writeWhole } from '../files.js';
import type { AnyMap } from '../maps/loaded-map.js';
import { jsonOf } from './json.js';

export function isPicture(file: string): boolean {
  return /\.(svg|png)$/i.test(file);
}

/** The output that the extension of `file` names. Throws if this map cannot write this result so. `size` is a picture's. */
export function outputFor(file: string, map: AnyMap, kind: Result['kind'], size?: number): Output {
  const all: Output[] = [
    {
      extensions: ['.svg'],
      write: async (name, { scene }) =>
        writeWhole(name, (await import('../../draw/svg.js')).drawSvg({ ...scene(), size })),
    },
    {
      extensions: ['.png'],
      write: async (name, { scene }) =>
        writeWhole(name, (await import('../../draw/png.js')).drawPng({ ...scene(), size })),
    },
    { extensions: ['.json'], write: (name, { result }) => writeWhole(name, jsonOf(map, result)) },
    { extensions: ['.csv'], kinds: ['matrix'], write: (name, { text = [] }) => writeWhole(name, text) },
    ...map.outputs,
  ];
  const able = all.filter(({ kinds }) => kinds?.includes(kind) ?? true);
  const output = able.find(({ extensions }) => extensions.includes(extname(file).toLowerCase()));
  if (output !== undefined) return output;
  const extensions = able.flatMap((output) => output.extensions).join(', ');
  throw new InputError(`${file}: for ${kind} on this map, the extension must be one of ${extensions}`);
}
