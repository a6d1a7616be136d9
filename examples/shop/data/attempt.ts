/** All the tries at saving one draft. It ends with that draft, so keep it in the draft's component. */
export interface Attempt {
  /** Each try sends it, and the server acts once for it. */
  key: string
  /** How many tries may have been saved. */
  triesInDoubt: number
}

// `crypto.randomUUID` is missing where the page is served over plain HTTP.
export const newAttempt = (): Attempt => ({
  key: crypto.getRandomValues(new Uint32Array(4)).join('-'),
  triesInDoubt: 0,
})
