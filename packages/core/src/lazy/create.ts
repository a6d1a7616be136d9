// As tool/create.ts, but the rest of the SDK loads only once something could call a tool.
import type * as main from '../tool/create.js'
import { createListOf } from '../tool/list.js'
import { startUntil } from '../tool/signal.js'
import { IDLE } from '../tool/state.js'
import type { Commit, Follow } from '../types/call.js'
import type { Lifecycle } from '../types/store.js'
import type { Tool, ToolList, ToolOptions } from '../types/tool.js'
import { createLazyEntry } from './entry.js'
import { LazyStore } from './store.js'

interface StopOption {
  signal?: AbortSignal | undefined
}

export const entry = /* @__PURE__ */ createLazyEntry(() => import('./rest.js'))

/**
 * A lazy tool that is inert until `start()`, for adapters. Until `onLoad`, `update` does not read
 * inside the options, so a framework that follows what is read must then update once more.
 */
export function createToolStore(
  options: ToolOptions,
  commit?: Commit,
  follow?: Follow,
  onLoad?: () => void,
): Tool {
  if (entry.rest) return entry.rest.createToolStore(options, commit, follow)
  const store = new LazyStore(IDLE, options, entry, (rest, newest) => {
    onLoad?.()
    return rest.createToolStore(newest, commit, follow)
  })
  return { ...store.toPublic(), call: store.standIn.call }
}

/** A list of lazy tools that is inert until `start()`, for adapters. */
export function createToolListStore(
  list: ToolList,
  commit?: Commit,
  follow?: Follow,
  onLoad?: () => void,
): Lifecycle<ToolList> {
  return createListOf(list, (options) => createToolStore(options, commit, follow, onLoad))
}

/** As the main entry's `createTool`, but the rest loads only once something could call the tool. */
export const createTool = ((options: ToolOptions & StopOption) =>
  startUntil(options.signal, createToolStore(options))) as unknown as typeof main.createTool

/** As the main entry's `createTools`, but the rest loads only once something could call a tool. */
export const createTools = ((list: ToolList, options?: StopOption) =>
  startUntil(options?.signal, createToolListStore(list))) as typeof main.createTools
