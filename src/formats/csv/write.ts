/** A spreadsheet runs a cell that starts with one of these as a formula, even inside quotes. */
const FORMULA = /^[=+\-@\t\r]/;
const NEGATIVE_NUMBER = /^-\d+([.,]\d+)?(e[+-]?\d+)?$/i;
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

/** The same for a feature's attributes. Those from a CSV are all text, so a negative number among them stays as it was. */
export function attributeRow(values: readonly (string | number)[]): string {
  const fields = values.map((value) =>
    NEGATIVE_NUMBER.test(`${value}`) ? quoted(`${value}`) : fieldOf(value),
  );
  return `${fields.join(',')}\n`;
}

function fieldOf(value: string | number): string {
  if (typeof value === 'number') return String(value);
  return quoted(FORMULA.test(value) ? `'${value}` : value);
}

function quoted(text: string): string {
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
