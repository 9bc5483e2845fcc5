import type { Option } from 'commander';

/** One widget of a dialog. An option may have several, such as a layer and a picked point. */
export interface Parameter {
  /** What scripts and models call it. */
  name: string;
  /** The option that gets its values. The map has none. */
  flag: string;
  kind: InputKind | OutputKind;
  label: string;
  /** The option's whole description. */
  help?: string;
  advanced: boolean;
  choices?: readonly string[];
  /** For a field, the parameter whose layer has it. */
  parent?: string;
  /** For an output, what to call its layer, and the attribute to colour it by. */
  title?: string;
  colourBy?: string;
  /** Whether an output is made unless the user says otherwise. */
  isMain?: boolean;
}

export type InputKind =
  | 'raster'
  | 'features'
  | 'layers'
  | 'vector-layers'
  | 'point'
  | 'field'
  | 'csv'
  | 'choice'
  | 'switch'
  | 'number'
  | 'integer'
  | 'text'
  | 'list';

export type OutputKind = 'raster-out' | 'lines-out' | 'areas-out' | 'table-out';

/** `MAX_COST` for `--max-cost`. */
export function nameOf(option: Option): string {
  return option.name().toUpperCase().replaceAll('-', '_');
}
