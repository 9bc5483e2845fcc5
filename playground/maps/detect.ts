import { plainText } from '../../src/formats/lines.js';

export const FORMAT_NAMES = {
  text: 'Text map',
  movingai: 'Moving AI map',
  tiled: 'Tiled map',
  algospot: 'Algospot input',
  jailbreak: 'Jailbreak input',
} as const;

export type Format = keyof typeof FORMAT_NAMES;

/**
 * Pasted text has no extension, so its first lines tell its format. A text map may begin with numbers
 * too, but then its next row has separators as well.
 */
export function formatOf(text: string): Format {
  const start = plainText(text).trimStart().slice(0, 10_000);
  if (/^(<[?!a-z]|\{\s*")/i.test(start)) return 'tiled';
  if (/^(type\s+octile|(height|width)\s+\d)/i.test(start)) return 'movingai';
  if (/^(\d+\s+)?\d+[ \t]+\d+[ \t]*[\r\n]\s*[.*#$]\S*[ \t]*([\r\n]|$)/.test(start)) return 'jailbreak';
  return /^\d+[ \t]+\d+[ \t]*[\r\n]\s*\d+[ \t]*([\r\n]|$)/.test(start) ? 'algospot' : 'text';
}
