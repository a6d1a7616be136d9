// Core's stores, with what their calls wait for. The lazy entry loads this file late.
import { createCloseToolStore, createToolListStore, createToolStore } from '@webmcp/core'
import type { ClosableDialog, ToolList, ToolOptions } from '@webmcp/core'
import { nextTick } from 'vue'
import type { Instance } from './component.js'
import { followApp } from './settling.js'

export const createTool = (options: ToolOptions, instance: Instance | undefined) =>
  createToolStore(options, nextTick, followApp(instance))

export const createList = (list: ToolList, instance: Instance | undefined) =>
  createToolListStore(list, nextTick, followApp(instance))

export const createCloseTool = (dialog: ClosableDialog, instance: Instance | undefined) =>
  createCloseToolStore(dialog, nextTick, followApp(instance))
