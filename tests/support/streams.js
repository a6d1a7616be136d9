// jsdom has no web streams, and a test's context in the `vmThreads` pool does not inherit Node's.
import * as streams from 'node:stream/web'

Object.assign(globalThis, streams)
