declare const process: { env: { NODE_ENV?: string } }

const NO_SCOPE =
  '[webmcp] A composable was called with no active component or effect scope, so it will outlive ' +
  'the page. In a composable of your own, call it before the first `await`. For a tool that is ' +
  'meant to stay, call it inside `effectScope().run()`.'

/** Production bundles drop the text. */
export function adviseOnScope(effectScope: unknown): void {
  try {
    if (process.env.NODE_ENV !== 'production' && !effectScope) console.warn(NO_SCOPE)
  } catch {
    // No bundler replaced `process.env`, as in a plain module script.
  }
}
