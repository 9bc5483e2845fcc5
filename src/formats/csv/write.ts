/** A spreadsheet runs a cell that starts with one of these as a formula, even inside quotes. */
const FORMULA = /^[=+\-@\t\r]/;
const NEEDS_QUOTES = /[",\r\n]/;

/**
 * One row of a CSV file with its line end, quoted as in RFC 4180. Text that starts like a formula gets an
 * apostrophe before it, so that it stays text.
 *
 * @example
 * csvRow(['Mill, upper', '=A1', -2]); // `"Mill, upper",'=A1,-2\n`
 */
export function csvRow(values: readonly (string | number)[]): string {
  return `${values.map(fieldOf).join(',')}\n`;
}

function fieldOf(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const text = FORMULA.test(value) ? `'${value}` : value;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
