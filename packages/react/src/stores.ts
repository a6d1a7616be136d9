// Core's stores, with what their calls wait for. The lazy entry loads this file late.
import { createToolListStore, createToolStore, type ToolList, type ToolOptions } from '@webmcp/core'
import type { Renders } from './settling.js'

export const createTool = (options: ToolOptions, { commit, follow }: Renders) =>
  createToolStore(options, commit, follow)

export const createList = (list: ToolList, { commit, follow }: Renders) =>
  createToolListStore(list, commit, follow)
