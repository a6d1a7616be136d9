export interface Deferred<Value> {
  promise: Promise<Value>
  resolve: (value: Value) => void
}

/** `Promise.withResolvers`, which Node 20 lacks. */
export function defer<Value = void>(): Deferred<Value> {
  let resolve!: (value: Value) => void
  const promise = new Promise<Value>((settle) => {
    resolve = settle
  })
  return { promise, resolve }
}
