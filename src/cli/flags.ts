// The library's messages name an option between backticks, as `crs` or `crs: "none"`. The command names its flag.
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
export function withFlags(message: string): string {
  return message
    .replace(/`legend: \{ "(.*?)": "?(\w+)"? \}`/g, "--legend '$1=$2'")
    .replace(
      /`(band|charge|crs|diagonal|elevation|heightUnit|layer|lengths|maxToll|moves|nodata|slope|solidLayers|solidProperties|stagger|straighten)(?:: "?([^`"]*)"?)?`/g,
      (_, option: string, value?: string) => {
        if (value === undefined) return RENAMED[option] ?? flagOf(option);
        // A value that starts with a hyphen would read as another flag.
        return `${flagOf(option)}${value.startsWith('-') ? '=' : ' '}${value}`;
      },
    );
}
