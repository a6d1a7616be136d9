// Core's stores, with what their calls wait for. The lazy entry loads this file late.
import { createToolListStore, createToolStore, type ToolList, type ToolOptions } from '@webmcp/core'
import { commit, follow } from './settling.js'

export const createTool = (options: ToolOptions) => createToolStore(options, commit, follow)

export const createList = (list: ToolList) => createToolListStore(list, commit, follow)
