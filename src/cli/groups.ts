// An option has the same heading and the same place in the help of every command that takes it.
import { type Command, Option } from 'commander';

/** The options' names under each heading, in the order of the help. */
export const GROUPS = {
  Places: ['from', 'at', 'to', 'existing', 'inside', 'outside', 'id', 'snap', 'skip-unreachable'],
  'What to find': ['towards', 'closest', 'reach', 'count', 'apart', 'within', 'neighbours'],
  Limits: ['max-cost', 'max-toll', 'time-limit', 'effort'],
  Trials: ['inputs', 'seed'],
  Serving: ['port', 'no-open'],
  Output: ['out', 'bands', 'allocation', 'density', 'straighten', 'picture-size', 'json', 'show'],
  'Layers on a raster': [
    'classes',
    'overlay',
    'overlay-field',
    'barrier',
    'buffer',
    'toll',
    'toll-field',
    'toll-band',
  ],
  'Slopes and times on a raster': ['elevation', 'slope', 'max-grade', 'height-unit', 'time-unit'],
  Tables: ['sample', 'table', 'population', 'zones', 'zone-field', 'coverage'],
  Movement: ['moves', 'size', 'turn-cost', 'max-turn', 'corners', 'diagonal', 'charge', 'wrap'],
  'Reading a raster': ['band', 'crs', 'lengths', 'nodata', 'fill'],
  'Reading other maps': ['format', 'map', 'friction', 'legend', 'stagger', 'solid-layer', 'solid-property'],
  'Speed and memory': ['threads', 'memory', 'part', 'engine', 'method'],
} as const;

export type Group = keyof typeof GROUPS;

const POSITIONS = new Map<string, { group: Group; rank: number }>();
for (const group of Object.keys(GROUPS) as Group[]) {
  for (const name of GROUPS[group]) POSITIONS.set(name, { group, rank: POSITIONS.size });
}

export function groupOf(option: Option): Group | undefined {
  return POSITIONS.get(option.name())?.group;
}

/** Puts a command's options in order, under their headings. */
export function groupOptions(command: Command): void {
  const rankOf = (option: Option): number => POSITIONS.get(option.name())?.rank ?? POSITIONS.size;
  // Commander prints the groups in the order in which it meets them.
  (command.options as Option[]).sort((a, b) => rankOf(a) - rankOf(b));
  for (const option of command.options) option.helpGroup(`${groupOf(option) ?? 'Options'}:`);
  command.addHelpOption(new Option('-h, --help', 'show this help').helpGroup('Help:'));
}
