// Core's stores, with what their calls wait for. The lazy entry loads this file late.
import { createCloseToolStore, createToolListStore, createToolStore } from '@webmcp/core'
import type { ClosableDialog, ToolList, ToolOptions } from '@webmcp/core'
import { noticingFailures } from './failures.js'
import type { Renders } from './settling.js'

export const createTool = (options: ToolOptions, { commit, follow }: Renders) =>
  createToolStore(options, commit, noticingFailures(follow))

export const createList = (list: ToolList, { commit, follow }: Renders) =>
  createToolListStore(list, commit, noticingFailures(follow))

export const createCloseTool = (dialog: ClosableDialog, { commit, follow }: Renders) =>
  createCloseToolStore(dialog, commit, noticingFailures(follow))
