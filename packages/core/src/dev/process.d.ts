/** Bundlers replace `process.env.NODE_ENV`. Read it only inside `try`: a plain page has none. */
declare const process: { env: { NODE_ENV?: string } }
