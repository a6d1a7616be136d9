import * as advice from './advice.js'

/** Gives advice in a development build. A production build drops the whole call. */
export function inDevelopment(advise: (available: typeof advice) => void): void {
  try {
    if (process.env.NODE_ENV !== 'production') advise(advice)
  } catch {
    // No bundler replaced `process.env`, as in a plain module script.
  }
}
