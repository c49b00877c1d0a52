/** Work that goes on beside other work. Disposing stops it, and waits until it has ended. */
export interface Background<Value> extends AsyncDisposable {
  /** Its failure shows only to those who await this. */
  readonly result: Promise<Value>;
}

export function inBackground<Value>(
  run: (signal: AbortSignal) => Promise<Value>,
  cancel: AbortSignal,
): Background<Value> {
  const unwanted = new AbortController();
  const result = run(AbortSignal.any([cancel, unwanted.signal]));
  const ended = Promise.allSettled([result]);
  return {
    result,
    async [Symbol.asyncDispose]() {
      unwanted.abort();
      await ended;
    },
  };
}
