/** Returns `promise`, whose failure no longer counts as unhandled before it is awaited. */
export function awaitedLater<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}
