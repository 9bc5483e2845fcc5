import { InputError, show, type Wording } from '../base/checks.js';

/** What ends a line. Converting a file to CRLF twice leaves two carriage returns. */
export const LINE_END: RegExp = /\r\r\n|\r\n?|\n/;

/** A stretch of one line of a file. */
export interface Line {
  text: string;
  /** From 1. */
  number: number;
  /** How many characters of the line come before `text`. */
  indent: number;
}

/** Text from an editor or a web page, without its invisible marks and with plain spaces for its odd ones. */
export function plainText(text: string): string {
  return text.replace(/[\ufeff\u200b\u2060]/g, '').replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ');
}

/** Every line of `text`, without trailing white space. */
export function linesOf(text: string): Line[] {
  if (typeof text !== 'string') throw new InputError(`the text must be a string, got ${show(text)}`);
  return plainText(text)
    .split(LINE_END)
    .map((line, index) => ({ text: line.trimEnd(), number: index + 1, indent: 0 }));
}

/** An error about the character at `offset` in a line's text. */
export function errorAt(line: Line, offset: number, cause: string | Wording): InputError {
  const before = line.text.slice(0, offset).replace(/[\udc00-\udfff]/g, '');
  return new InputError([`line ${line.number}, column ${line.indent + before.length + 1}: `, cause].flat());
}

/** Runs `check`, and gives any `InputError` from it the position that `fail` knows. */
export function located<T>(check: () => T, fail: (cause: Wording) => InputError): T {
  try {
    return check();
  } catch (error) {
    throw error instanceof InputError ? fail(error.wording) : error;
  }
}

/** A user's text as a message shows it: quoted, short, and with nothing invisible in it. */
export function quote(text: string): string {
  const short = text.length > 24 ? `${text.slice(0, 20)}...` : text;
  return JSON.stringify(short).replace(/\p{C}/gu, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`);
}

/** `1 row`, `2 rows`. */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
