/** A copy of `array` that is twice as long. */
export function doubled<T extends Int32Array | Float64Array>(array: T): T {
  const longer = new (array.constructor as new (length: number) => T)(Math.max(16, 2 * array.length));
  longer.set(array);
  return longer;
}
