// Where the library's messages name an option, the command names its flag.
import type { Setting, Wording } from '../base/checks.js';
import { hyphenated } from '../base/options.js';

/** The options whose flag is not just their name with hyphens. */
const RENAMED: Record<string, string> = {
  solidLayers: '--solid-layer NAME',
  solidProperties: '--solid-property NAME',
  layer: 'FILE#LAYER',
  band: '--band (for tolls, --toll-band)',
};

/** `--max-toll` for `maxToll`. */
export function flagOf(option: string): string {
  return `--${hyphenated(option)}`;
}

/** A message of the library in the command's words. */
export function withFlags(wording: Wording): string {
  return wording.map((part) => (typeof part === 'string' ? part : asTyped(part))).join('');
}

function asTyped({ option, value }: Setting): string {
  if (value === undefined) return RENAMED[option] ?? flagOf(option);
  if (value === true) return flagOf(option);
  const text =
    typeof value === 'object'
      ? Object.entries(value)
          .map((entry) => entry.join('='))
          .join()
      : `${value}`;
  const word = /^[\w.:+-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
  // A value that starts with a hyphen would read as another flag.
  return `${flagOf(option)}${text.startsWith('-') ? '=' : ' '}${word}`;
}
