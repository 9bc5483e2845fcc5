import { InputError, show } from '../../base/checks.js';

/**
 * An object of Tiled's JSON format, read with checks. TMX is turned into the same shape, but has only
 * text, so a number may be spelled as text.
 */
export class Fields {
  readonly values: Record<string, unknown>;

  /** `where` names the object in messages. */
  constructor(
    values: unknown,
    readonly where: string,
  ) {
    if (typeof values !== 'object' || values === null || Array.isArray(values)) {
      throw new InputError(`${where} must be an object, got ${show(values)}`);
    }
    this.values = values as Record<string, unknown>;
  }

  /** The same object under another name. */
  called(where: string): Fields {
    return new Fields(this.values, where);
  }

  has(name: string): boolean {
    return this.values[name] !== undefined && this.values[name] !== null;
  }

  flag(name: string): boolean {
    return toBoolean(this.values[name]) === true;
  }

  text(name: string): string {
    const value = this.values[name] ?? '';
    if (typeof value !== 'string') throw this.error(`${name} must be text, got ${show(value)}`);
    return value;
  }

  number(name: string, fallback?: number): number {
    const value = this.values[name] ?? fallback;
    if (value === undefined) throw this.error(`${name} is missing`);
    if (!Number.isFinite(toNumber(value))) throw this.error(`${name} must be a number, got ${show(value)}`);
    return toNumber(value);
  }

  whole(name: string, fallback?: number): number {
    const value = this.number(name, fallback);
    if (!Number.isSafeInteger(value)) throw this.error(`${name} must be a whole number, got ${value}`);
    return value;
  }

  /** A whole number, 1 or more. */
  size(name: string, fallback?: number): number {
    const value = this.whole(name, fallback);
    if (value < 1) throw this.error(`${name} must be 1 or more, got ${value}`);
    return value;
  }

  object(name: string): Fields {
    return new Fields(this.values[name], `${name} of ${this.where}`);
  }

  list(name: string): Fields[] {
    const items = this.values[name] ?? [];
    if (!Array.isArray(items)) throw this.error(`${name} must be a list, got ${show(items)}`);
    return items.map((item, index) => new Fields(item, `${name}[${index}] of ${this.where}`));
  }

  error(cause: string): InputError {
    return new InputError(`${this.where}: ${cause}`);
  }
}

/** NaN unless `value` is a number or spells one. */
export function toNumber(value: unknown): number {
  if (typeof value === 'string' && value.trim() !== '') return Number(value);
  return typeof value === 'number' ? value : Number.NaN;
}

/** Undefined unless `value` is true or false, or spells one. */
export function toBoolean(value: unknown): boolean | undefined {
  if (typeof value === 'object') return undefined;
  const word = String(value).trim().toLowerCase();
  if (['true', '1', 'yes'].includes(word)) return true;
  return ['false', '0', 'no'].includes(word) ? false : undefined;
}

/** What a library or a caller's function threw, as one line that is safe to print. */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.split('\n')[0].replace(/\p{Cc}/gu, ' ');
}
