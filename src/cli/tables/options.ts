import { Option } from 'commander';
import { InputError } from '../../base/checks.js';
import { collect } from '../arguments.js';
import { flagOf } from '../flags.js';

/** What `field` is told about its tables. */
export interface TableOptions {
  sample?: string[];
  table?: string;
  population?: string;
  zones?: string;
  zoneField?: string;
  coverage?: string;
  bands?: number[];
}

export function tableOptions(): Option[] {
  return [
    new Option('--sample <place>', 'places whose costs go in --table; may be repeated').argParser(collect),
    new Option('--table <file>', 'write a CSV of the cost and the source at each --sample'),
    new Option('--population <file>', 'a raster of the people in each cell, on any grid'),
    new Option('--zones <file>', 'areas, such as districts, by which to count people'),
    new Option('--zone-field <field>', 'the attribute that names each zone'),
    new Option('--coverage <file>', 'write a CSV of the people in each of --bands, by zone and source'),
  ];
}

/** Each option, and one that it cannot do without. */
const NEEDS: readonly (readonly [keyof TableOptions, keyof TableOptions])[] = [
  ['sample', 'table'],
  ['table', 'sample'],
  ['population', 'coverage'],
  ['coverage', 'population'],
  ['coverage', 'bands'],
  ['zones', 'coverage'],
  ['zoneField', 'zones'],
];

export function checkTableOptions(options: TableOptions): void {
  for (const [given, needed] of NEEDS) {
    if (options[given] !== undefined && options[needed] === undefined)
      throw new InputError(`${flagOf(given)} needs ${flagOf(needed)}`);
  }
}
