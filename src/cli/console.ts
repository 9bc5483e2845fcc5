import { once } from 'node:events';
import type { Screen } from '../draw/terminal.js';

/** The exit codes other than 0. Node's own code for a crash is 1, which would read as an answer. */
export const EXIT = { noWay: 1, mismatch: 1, badInput: 2, bug: 70 } as const;

/** Names from files and arguments, made unable to steer a terminal. */
export function printable(text: string): string {
  const hex = (char: string): string => char.charCodeAt(0).toString(16).padStart(2, '0');
  return text
    .replace(/\p{Cc}/gu, (char) => `\\x${hex(char)}`)
    .replace(/\p{Bidi_Control}/gu, (char) => `\\u{${hex(char)}}`);
}

let isTelling = true;

/** For a thread that opens the command's files again, and whose notes would repeat the command's. */
export function stopTelling(): void {
  isTelling = false;
}

/** Says one line on standard error. */
export function tell(message: string): void {
  if (isTelling) process.stderr.write(`breachway: ${printable(message)}\n`);
}

/** Says why the command does not end with 0, and sets the code that it does end with. */
export function fail(message: string, code: number): void {
  tell(message);
  process.exitCode = code;
}

/** Prints data, such as CSV or JSON. On a terminal, whatever could steer it is escaped as JSON would spell it. */
export async function print(pieces: Iterable<string>): Promise<void> {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  for (const piece of pieces) {
    await write(process.stdout.isTTY ? piece.replace(/(?!\n)[\p{Cc}\p{Bidi_Control}]/gu, escaped) : piece);
  }
}

/** Prints lines of our own, which may have colours. A user's text in them must be `printable`. */
export async function printLines(lines: readonly string[]): Promise<void> {
  if (lines.length > 0) await write(`${lines.join('\n')}\n`);
}

/** Writes to standard output, no faster than it is read. */
async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** The room on standard output. A terminal scrolls, so a drawing may be a few screens tall. */
export function screen(): Screen {
  const { isTTY, columns, rows } = process.stdout;
  const { COLUMNS, NO_COLOR, TERM } = process.env;
  return {
    columns: columns || Number(COLUMNS) || 80,
    rows: Math.max(rows ?? 0, 100),
    colour: isTTY === true && !NO_COLOR && TERM !== 'dumb',
  };
}

/** Lines of right-aligned columns. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
  return rows.map((row) => row.map((text, column) => text.padStart(widths[column])).join('  '));
}
