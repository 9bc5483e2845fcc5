// A shapefile's attributes, in dBASE's format: 32 bytes of header, 32 for each field, a closing byte, and then
// records of one length, each led by a byte that says whether it was deleted. Every value is text.
import { parsing, viewOf } from './checks.js';
import { type Decoder, decoderOf } from './code-pages.js';
import { type Attributes, distinctNames, exactInteger } from './features.js';

const BLOCK = 32;
const END_OF_FIELDS = 0x0d;
const DELETED = 0x2a;
const LANGUAGE_DRIVER_AT = 29;

interface Field {
  name: string;
  /** dBASE's letter for it. */
  type: string;
  /** Where it lies in a record. */
  start: number;
  end: number;
}

/** The attributes in each record, or null for one that was deleted. `cpg` names the encoding. */
export function readDbf(dbf: Uint8Array, cpg: string | undefined): (Attributes | null)[] {
  const decode = decoderOf(cpg, dbf[LANGUAGE_DRIVER_AT]);
  const { fields, records } = parsing('the .dbf', () => layoutOf(dbf, decode));
  const names = distinctNames(fields.map(({ name }) => name));
  return records.map((record) => {
    if (record[0] === DELETED) return null;
    const values = fields.map(({ type, start, end }) =>
      valueIn(textIn(record.subarray(start, end), decode), type),
    );
    return Object.fromEntries(names.map((name, index) => [name, values[index]]));
  });
}

function layoutOf(dbf: Uint8Array, decode: Decoder): { fields: Field[]; records: Uint8Array[] } {
  if (dbf.length <= BLOCK) throw new Error('it is cut short');
  const view = viewOf(dbf);
  const count = view.getUint32(4, true);
  const first = view.getUint16(8, true);
  const length = view.getUint16(10, true);
  if (first + count * length > dbf.length) throw new Error('it is cut short');

  const fields: Field[] = [];
  let start = 1;
  let at = BLOCK;
  for (; at < first && dbf[at] !== END_OF_FIELDS; at += BLOCK) {
    const end = start + dbf[at + 16];
    if (end > start)
      fields.push({
        name: textIn(dbf.subarray(at, at + 11), decode),
        type: String.fromCharCode(dbf[at + 11]),
        start,
        end,
      });
    start = end;
  }
  if (at >= first || start > length) {
    throw new Error('its fields do not fit its records');
  }
  const records = Array.from({ length: count }, (_, index) =>
    dbf.subarray(first + index * length, first + (index + 1) * length),
  );
  return { fields, records };
}

/** Text ends at a zero byte, or is padded with spaces. */
function textIn(bytes: Uint8Array, decode: Decoder): string {
  let end = bytes.includes(0) ? bytes.indexOf(0) : bytes.length;
  while (bytes[end - 1] === 0x20) end--;
  const text = decode(bytes.subarray(0, end)).trim();
  // Text that fills its field may end with a letter that was cut in two.
  return end === bytes.length && /[\u0080-\ufffc]/.test(text) ? text.replace(/\ufffd$/, '') : text;
}

/** A value as JSON can hold it. Blanks, stars, `?` and the date 00000000 stand for none. */
function valueIn(text: string, type: string): Attributes[string] {
  switch (type) {
    case 'N':
    case 'F': {
      const whole = /^([+-]?\d+)(\.0*)?$/.exec(text);
      if (whole !== null) return exactInteger(BigInt(whole[1]));
      // Some programs write the decimal comma of their locale.
      const number = Number(text.replace(',', '.'));
      return text !== '' && Number.isFinite(number) ? number : null;
    }
    case 'D':
      return /^(?!0{8})\d{8}$/.test(text) ? `${text.slice(0, 4)}-${text.slice(4, 6)}-${text.slice(6)}` : null;
    case 'L':
      return /^[tyfn]$/i.test(text) ? /[ty]/i.test(text) : null;
    default:
      return text;
  }
}
