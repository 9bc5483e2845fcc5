// A shapefile's attributes, in dBASE's format: 32 bytes of header, 32 for each field, a closing byte, and then
// records of one length, each led by a byte that says whether it was deleted.
import { parseDbf } from 'shpjs';
import { InputError } from '../../base/checks.js';
import { parsing, viewOf } from './checks.js';
import type { Attributes } from './features.js';

const BLOCK = 32;
const END_OF_FIELDS = 0x0d;
const DELETED = 0x2a;

/** Where the header names a code page, and its two names for Windows-1252. */
const LANGUAGE_AT = 29;
const WESTERN = [0x03, 0x57];

/** The attributes in each record, or null for one that was deleted. `cpg` names the encoding. */
export function readDbf(dbf: Uint8Array, cpg: string | undefined): (Attributes | null)[] {
  const { fieldsEnd, start, recordLength } = parsing('the .dbf', () => layoutOf(dbf));
  // The parser takes the records to follow the fields at once, but some programs leave a gap.
  const packed = new Uint8Array(fieldsEnd + dbf.length - start);
  packed.set(dbf.subarray(0, fieldsEnd));
  packed.set(dbf.subarray(start), fieldsEnd);
  viewOf(packed).setUint16(8, fieldsEnd, true);

  // ArcGIS writes ISO 8859-1 as 88591.
  const named = cpg?.trim().replace(/^8859-?/, 'ISO-8859-');
  const encoding = named || (WESTERN.includes(dbf[LANGUAGE_AT]) ? 'windows-1252' : undefined);
  const records = parsing('the .dbf', () => parseDbf(packed, encoding));
  return records.map((record, index) => {
    if (dbf[start + index * recordLength] === DELETED) return null;
    const entries = Object.entries(record).map(([name, value]) => [name, plainValue(value)]);
    // In a file that says it is UTF-8, such a mark is only a letter that the field's width cut in two.
    if (!/^utf-?8$/i.test(named ?? '') && entries.join().includes('\ufffd')) {
      throw new InputError(
        `record ${index + 1} of the .dbf is in an unknown encoding; name it in a .cpg file, as windows-1252 or gbk`,
      );
    }
    return Object.fromEntries(entries);
  });
}

/** Where the parts lie. The parser trusts these numbers, so they must agree with each other. */
function layoutOf(dbf: Uint8Array): { fieldsEnd: number; start: number; recordLength: number } {
  if (dbf.length <= BLOCK) throw new Error('it is cut short');
  const view = viewOf(dbf);
  const records = view.getUint32(4, true);
  const start = view.getUint16(8, true);
  const recordLength = view.getUint16(10, true);
  if (start + records * recordLength > dbf.length) throw new Error('it is cut short');
  let used = 1;
  let at = BLOCK;
  for (; at < start && dbf[at] !== END_OF_FIELDS; at += BLOCK) used += dbf[at + 16];
  if (at >= start || used > recordLength) throw new Error('its fields do not fit its records');
  return { fieldsEnd: at + 1, start, recordLength };
}

/** What the parser makes of the date 00000000, which stands for none. */
const NO_DATE = new Date(0, -1, 0).getTime();

/** A value as JSON can hold it. The parser's dates are at local midnight. */
function plainValue(value: string | number | boolean | Date): Attributes[string] {
  if (!(value instanceof Date)) return Number.isNaN(value) ? null : value;
  if (Number.isNaN(value.getTime()) || value.getTime() === NO_DATE) return null;
  return new Date(Date.UTC(value.getFullYear(), value.getMonth(), value.getDate()))
    .toISOString()
    .slice(0, 10);
}
