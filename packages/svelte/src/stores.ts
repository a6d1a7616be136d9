// Core's stores, with what their calls wait for. The lazy entry loads this file late.
// They commit with `flushSync`, since `tick` waits for a frame or a timer in Svelte's async mode.
import { createCloseToolStore, createToolListStore, createToolStore } from '@webmcp/core'
import type { ClosableDialog, ToolList, ToolOptions } from '@webmcp/core'
import { flushSync } from 'svelte'
import { follow } from './settling.js'

export const createTool = (options: ToolOptions) => createToolStore(options, flushSync, follow)

export const createList = (list: ToolList) => createToolListStore(list, flushSync, follow)

export const createCloseTool = (dialog: ClosableDialog) =>
  createCloseToolStore(dialog, flushSync, follow)
