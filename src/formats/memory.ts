/** How V8 and Node say that the system gave them no memory for an array, a buffer or WebAssembly. */
const REFUSALS = /allocation failed|failed to allocate|could not allocate|cannot allocate|out of memory/i;

export function isOutOfMemory(error: unknown): boolean {
  return error instanceof Error && REFUSALS.test(error.message);
}
