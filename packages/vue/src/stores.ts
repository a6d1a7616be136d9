// Core's stores, with what their calls wait for. The lazy entry loads this file late.
import { createToolListStore, createToolStore, type ToolList, type ToolOptions } from '@webmcp/core'
import type { Instance } from './component.js'
import { commit, followApp } from './settling.js'

export const createTool = (options: ToolOptions, instance: Instance | undefined) =>
  createToolStore(options, commit, followApp(instance))

export const createList = (list: ToolList, instance: Instance | undefined) =>
  createToolListStore(list, commit, followApp(instance))
