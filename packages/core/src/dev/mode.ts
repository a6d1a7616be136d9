import * as advice from './advice.js'

/** The advice of a development build, and nothing in production: `inDevelopment()?.addCure(…)`. */
export function inDevelopment(): typeof advice | undefined {
  try {
    if (process.env.NODE_ENV !== 'production') return advice
  } catch {
    // No bundler replaced `process.env`, as in a plain module script.
  }
}
