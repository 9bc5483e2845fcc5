// The commands that take a map, as the plugin's algorithms. qgis-plugin/definitions.py reads what this makes.
import type { Command, Option } from 'commander';
import type { Group } from '../groups.js';
import { inputsOf } from './inputs.js';
import { outputsOf } from './outputs.js';
import type { Parameter } from './parameter.js';

export interface Algorithm {
  name: string;
  description: string;
  parameters: Parameter[];
}

/** These have no meaning on a raster, or in a dialog. */
const SKIPPED_GROUPS: readonly Group[] = ['Reading other maps'];
const SKIPPED = ['json', 'picture-size', 'part'];

/** The dialog folds these away. */
const ADVANCED_GROUPS: readonly Group[] = ['Movement', 'Reading a raster', 'Speed and memory'];
const ADVANCED = ['toll-band', 'height-unit', 'effort'];

const MAP: Parameter = {
  name: 'MAP',
  flag: '',
  kind: 'raster',
  label: 'The map: friction, classes for --classes, or heights for --slope',
  advanced: false,
};

/** Throws for an option that it cannot put in a dialog. */
export function algorithmsOf(program: Command): Algorithm[] {
  return program.commands
    .filter((command) => command.registeredArguments[0]?.name() === 'map')
    .map((command) => ({
      name: command.name(),
      description: command.description(),
      parameters: [
        MAP,
        ...command.options.filter(isShown).flatMap((option) => parametersOf(option, command)),
      ],
    }));
}

function isShown(option: Option): boolean {
  return !option.hidden && !SKIPPED.includes(option.name()) && !isIn(option, SKIPPED_GROUPS);
}

function isIn(option: Option, groups: readonly Group[]): boolean {
  return groups.some((group) => option.helpGroupHeading === `${group}:`);
}

function parametersOf(option: Option, command: Command): Parameter[] {
  const parameters = outputsOf(option, command) ?? inputsOf(option, command);
  const isAdvanced = ADVANCED.includes(option.name()) || isIn(option, ADVANCED_GROUPS);
  return parameters.map((parameter) => ({ ...parameter, advanced: isAdvanced || parameter.advanced }));
}
