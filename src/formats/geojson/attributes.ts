// The attributes of features, which each format spells in its own way.
import { InputError, show } from '../../base/checks.js';

/** A feature, as far as its attributes go. */
interface Row {
  name: string;
  properties: Record<string, unknown>;
}

/** What an attribute is asked to be. */
export type Wanted = string | number | boolean | bigint;

/** How many attributes a message lists. */
const MOST_LISTED = 40;

const TRUE = /^(true|t|1)$/i;
const FALSE = /^(false|f|0)$/i;

/** Whether an attribute has the value that is wanted. A number matches its text, and `true` matches 1, `t` and `TRUE`. */
export function matches(value: unknown, wanted: Wanted): boolean {
  const [has, text] = [`${value ?? ''}`, `${wanted}`];
  if (typeof value === 'boolean' || /^(true|false)$/i.test(text)) {
    return [TRUE, FALSE].some((truth) => truth.test(has) && truth.test(text));
  }
  return typeof value === 'number' && text.trim() !== '' ? value === Number(text) : has === text;
}

/** Whether a value is text that was decoded with the wrong encoding. Decoders put U+FFFD for what they cannot read. */
export function isGarbled(value: unknown): boolean {
  return typeof value === 'string' && value.includes('\ufffd');
}

/** What to do about garbled text. */
export const ENCODING_ADVICE =
  'save the file as UTF-8 or, for a shapefile, name its encoding in a .cpg file, as CP1252';

/** Whether a value is a whole number too long for all its digits to be known. */
export function isRounded(value: unknown): boolean {
  return Number.isInteger(value) && !Number.isSafeInteger(value);
}

/** The attributes that some features have between them, by their names in lower case. */
const FIELDS = new WeakMap<Row[], Map<string, string>>();

export function fieldsOf(all: Row[]): Map<string, string> {
  let fields = FIELDS.get(all);
  if (fields !== undefined) return fields;
  fields = new Map();
  for (const { properties } of all)
    for (const key of Object.keys(properties)) fields.set(key.toLowerCase(), key);
  FIELDS.set(all, fields);
  return fields;
}

/** The value of `field`, as it is. It is null if only others of `all` have that attribute. Throws if none has. */
export function storedValue({ properties }: Row, field: string, all: Row[]): unknown {
  if (Object.hasOwn(properties, field)) return properties[field];
  const key = Object.keys(properties).find((name) => name.toLowerCase() === field.toLowerCase());
  if (key !== undefined) return properties[key];
  const fields = fieldsOf(all);
  if (fields.has(field.toLowerCase())) return null;
  const names = [...fields.values()];
  const listed = names.slice(0, MOST_LISTED).map(show).join(', ') || 'none';
  const more = names.length > MOST_LISTED ? ` and ${names.length - MOST_LISTED} more` : '';
  const advice = names.some(isGarbled) ? `; ${ENCODING_ADVICE}` : '';
  throw new InputError(`no feature has the attribute ${show(field)}; they have ${listed}${more}${advice}`);
}

export function garbled({ name }: Row, field: string): InputError {
  return new InputError(`the ${show(field)} of ${name} is in an unknown encoding: ${ENCODING_ADVICE}`);
}

export function rounded(subject: string): InputError {
  return new InputError(`${subject} is a number beyond 2^53, which has lost digits: give it as text`);
}
