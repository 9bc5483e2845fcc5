import { InputError, show } from '../../../base/checks.js';
import { readUpTo } from '../bytes.js';
import { parseNumber } from '../nodata.js';
import type { ByteReader } from '../types.js';

/** The first is small, since it may be only the header that is wanted. */
const [FIRST_CHUNK_BYTES, CHUNK_BYTES] = [2 ** 12, 2 ** 20];
/** The largest double printed in full has 309 digits before its point. */
const LONGEST_WORD = 1024;

const [LINE_FEED, RETURN, SPACE, MINUS, POINT, ZERO] = [...'\n\r -.0'].map((text) => text.charCodeAt(0));
const NO_BREAK_SPACE = 0xa0;
const POWERS_OF_TEN = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));

/** The words of a text file, one at a time. Only a chunk is held, as a file may be longer than any string. */
export class Words {
  /** The line of the current word, from 1. */
  line = 1;
  private text = '';
  private start = 0;
  private end = 0;
  /** Where the current line starts in `text`; negative if it began in an earlier chunk. */
  private lineStart = 0;
  private offset = 0;
  private readonly decoder: TextDecoder;

  constructor(private readonly file: ByteReader) {
    this.decoder = new TextDecoder(encodingOf(file));
  }

  /** Moves to the next word. False at the end of the file. */
  advance(): boolean {
    let { text, end: at } = this;
    for (; ; at++) {
      while (at + LONGEST_WORD >= text.length && this.offset < this.file.size) {
        text = this.refill(at);
        at = 0;
      }
      const code = at < text.length ? text.charCodeAt(at) : -1;
      if (code < 0 || isInk(code)) break;
      if (code === LINE_FEED || (code === RETURN && text.charCodeAt(at + 1) !== LINE_FEED)) {
        this.line++;
        this.lineStart = at + 1;
      }
    }
    this.start = at;
    while (at < text.length && isInk(text.charCodeAt(at))) at++;
    this.end = at;
    if (at - this.start >= LONGEST_WORD) throw this.error(`expected a number, got ${this.shown}`);
    return at > this.start;
  }

  /** Empty at the end of the file. */
  get word(): string {
    return this.text.slice(this.start, this.end);
  }

  /** The current word as a message shows it. */
  get shown(): string {
    if (this.word === '') return 'the end of the file';
    return show(this.word.length > 40 ? `${this.word.slice(0, 40)}...` : this.word);
  }

  /** The current word as a number, if it is one. */
  number(): number | undefined {
    const { text, start, end } = this;
    const negative = text.charCodeAt(start) === MINUS;
    let mantissa = 0;
    let digits = 0;
    let point = -1;
    for (let at = negative ? start + 1 : start; at < end; at++) {
      const digit = text.charCodeAt(at) - ZERO;
      if (digit >= 0 && digit <= 9) {
        mantissa = mantissa * 10 + digit;
        digits++;
      } else if (digit === POINT - ZERO && point < 0) point = digits;
      else return parseNumber(this.word);
    }
    if (digits === 0) return undefined;
    if (digits > 15) return Number(this.word);
    // Both numbers are exact, so the one division rounds as a full parse would.
    return (negative ? -mantissa : mantissa) / POWERS_OF_TEN[point < 0 ? 0 : digits - point];
  }

  /** A fault at the current word. */
  error(message: string): InputError {
    return new InputError(`line ${this.line}, column ${this.start - this.lineStart + 1}: ${message}`);
  }

  /** Drops the text before `keep`, and adds the next chunk. */
  private refill(keep: number): string {
    const bytes = readUpTo(this.file, this.offset, this.offset === 0 ? FIRST_CHUNK_BYTES : CHUNK_BYTES);
    this.offset += bytes.length;
    this.lineStart -= keep;
    // Joining gives a flat string, which is quicker to scan than the result of `+`.
    const more = this.decoder.decode(bytes, { stream: this.offset < this.file.size });
    this.text = [this.text.slice(keep), more].join('');
    return this.text;
  }
}

function isInk(code: number): boolean {
  return code > SPACE && code !== NO_BREAK_SPACE;
}

/** UTF-8, unless a byte order mark says UTF-16. */
function encodingOf(file: ByteReader): string {
  const [first, second] = readUpTo(file, 0, 2);
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return 'utf-8';
}
