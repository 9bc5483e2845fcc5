import type { InputError, Wording } from '../../base/checks.js';
import { errorAt, LINE_END, plainText, quote } from '../lines.js';

/** Whether a character separates words. Text from web pages has no-break and zero-width spaces. */
export function isBlank(code: number): boolean {
  if (code < 128) return code === 32 || (code >= 9 && code <= 13);
  return plainText(String.fromCharCode(code)).trim() === '';
}

/** A cursor over words between any white space. It counts no lines until an error needs one. */
export class Words {
  /** Where the word last read begins. */
  start = 0;
  /** Where reading goes on. */
  position = 0;

  /** The text with one byte for each character, which is quicker to read in bulk. `?` stands for all beyond ASCII. */
  readonly ascii: DataView;

  constructor(readonly text: string) {
    const bytes = new Uint8Array(text.length);
    const encoder = new TextEncoder();
    if (encoder.encodeInto(text, bytes).read !== text.length)
      encoder.encodeInto(text.replace(/[\u0080-\uffff]/g, '?'), bytes);
    this.ascii = new DataView(bytes.buffer);
  }

  /** Moves to the start of the next word, or to the end of the text. */
  skipBlanks(): number {
    const { text } = this;
    while (this.position < text.length && isBlank(text.charCodeAt(this.position))) this.position++;
    return this.position;
  }

  /** The next word; empty at the end of the text. */
  next(): string {
    const { text } = this;
    this.start = this.skipBlanks();
    while (this.position < text.length && !isBlank(text.charCodeAt(this.position))) this.position++;
    return text.slice(this.start, this.position);
  }

  /** The next word as a whole number, which an error calls `name`. */
  number(name: string): number {
    const word = this.next();
    if (/^\d+$/.test(word)) return Number(word);
    throw this.error(word === '' ? `the input ends before ${name}` : `expected ${name}, got ${quote(word)}`);
  }

  /** An error about the character at `offset`: by default, the start of the word last read. */
  error(cause: string | Wording, offset: number = this.start): InputError {
    const lines = plainText(this.text.slice(0, offset)).split(LINE_END);
    const text = lines[lines.length - 1];
    return errorAt({ text, number: lines.length, indent: 0 }, text.length, cause);
  }
}
