/** A copy of `array` with room for `length` entries. */
export function grown<T extends Uint8Array | Int32Array | Float64Array>(array: T, length: number): T {
  const longer = new (array.constructor as new (length: number) => T)(length);
  longer.set(array);
  return longer;
}

/** A copy of `array` that is twice as long. */
export function doubled<T extends Int32Array | Float64Array>(array: T): T {
  return grown(array, Math.max(16, 2 * array.length));
}
