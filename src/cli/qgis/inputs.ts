// The widgets for an option, chosen by the name of its value: `<place>`, `<distance>` and so on.
import type { Command, Option } from 'commander';
import { type InputKind, nameOf, type Parameter } from './parameter.js';

const NUMBERS = ['cost', 'toll', 'friction', 'distance', 'length', 'degrees', 'seconds', 'work'];
const INTEGERS = ['count', 'number', 'cells', 'steps'];

/** What each option with a `<file>` reads. */
const FILES: Record<string, 'raster' | 'features' | 'either' | 'csv'> = {
  classes: 'csv',
  overlay: 'either',
  barrier: 'features',
  toll: 'either',
  elevation: 'raster',
  population: 'raster',
  zones: 'either',
};

/** The options whose layer holds each `<field>`. The first that a command has is taken. */
const PARENTS: Record<string, readonly string[]> = {
  id: ['from', 'at', 'inside'],
  'overlay-field': ['overlay'],
  'toll-field': ['toll'],
  'zone-field': ['zones'],
};

/** An option's further widgets are folded away, except for these. */
const PROMINENT = [
  'FROM_POINT',
  'TO_POINT',
  'INSIDE_POINT',
  'AT_MORE',
  'OVERLAY_MORE',
  'BARRIER_MORE',
  'TOLL_MORE',
];

/** A label does not wrap, so a longer one would make the dialog scroll sideways. */
const LABEL_WIDTH = 60;
const TEXT_LABEL_WIDTH = 74;

export function inputsOf(option: Option, command: Command): Parameter[] {
  const flag = `--${option.name()}`;
  const value = /<(.*)>/.exec(option.flags)?.[1];
  const repeats = option.description.includes('repeated');
  const first = (kind: InputKind, more?: Partial<Parameter>): Parameter => ({
    name: nameOf(option),
    flag,
    kind,
    label: `${labelOf(option, kind)} (${flag})`,
    help: option.description,
    advanced: false,
    ...more,
  });
  const further = (suffix: string, kind: InputKind, words: string): Parameter => {
    const name = `${nameOf(option)}_${suffix}`;
    return { name, flag, kind, label: `${words} (${flag})`, advanced: !PROMINENT.includes(name) };
  };
  // Of QGIS's widgets, only that for one layer of features can take a selection.
  const otherLayers = repeats
    ? further('MORE', 'layers', 'Rasters, or more layers')
    : further('RASTER', 'raster', 'A raster instead of features');

  if (value === undefined) return [first('switch')];
  if (option.argChoices) return [first('choice', { choices: option.argChoices })];
  // A raster has no hexagons.
  if (flag === '--moves') return [first('choice', { choices: value.split('|').filter((n) => n !== '6') })];
  if (flag === '--slope')
    return [
      first('choice', { choices: ['tobler', 'langmuir'], label: `The walking rule for slopes (${flag})` }),
      further('TABLE', 'csv', 'A CSV of grade,factor instead of a walking rule'),
    ];
  if (value === 'place')
    return [first('features'), further('POINT', 'point', 'A point picked on the map'), otherLayers];
  if (value === 'file' && option.name() in FILES) {
    const reads = FILES[option.name()];
    if (reads === 'either') return [first('features'), otherLayers];
    return repeats ? [first(reads), further('MORE', 'vector-layers', 'More layers')] : [first(reads)];
  }
  const parent = PARENTS[option.name()]
    ?.map((name) => command.options.find((other) => other.name() === name))
    .find((other) => other !== undefined);
  if (value === 'field' && parent !== undefined) {
    const field = first('field', { parent: nameOf(parent) });
    if (!repeats) return [field];
    return [field, further('MORE', 'list', "The further layers' attributes, with commas between")];
  }
  if (/file|field|folder|dir|path/.test(value))
    throw new Error(`src/cli/qgis must be told what ${command.name()} ${option.flags} names`);
  if (repeats) return [first('list')];
  if (NUMBERS.includes(value)) return [first('number')];
  return [first(INTEGERS.includes(value) ? 'integer' : 'text')];
}

/** As many of the description's first clauses as fit. The rest shows on pointing at the widget. */
function labelOf({ description }: Option, kind: InputKind): string {
  // What follows a colon tells what to type, which other widgets show by themselves.
  const [whole] = description.split(kind === 'text' ? /; | \(default/ : /; |: | \(default/);
  const width = kind === 'text' ? TEXT_LABEL_WIDTH : LABEL_WIDTH;
  const label = new RegExp(`^.{1,${width}}(?=$|, |: | that )`).exec(whole)?.[0] ?? whole;
  return label[0].toUpperCase() + label.slice(1);
}
