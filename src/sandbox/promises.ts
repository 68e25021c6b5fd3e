/** Returns the same promise, but its rejection no longer ends the process if nobody awaits it. */
export function allowUnhandledRejection<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}
