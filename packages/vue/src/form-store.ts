// As ./stores.ts, for forms. Apart, so that a lazy app without one never loads their code.
import { createFormStore, type FormOptions } from '@webmcp/core'
import { nextTick } from 'vue'
import type { Instance } from './component.js'
import { followApp } from './settling.js'

export const createForm = (options: FormOptions, instance: Instance | undefined) =>
  createFormStore(options, nextTick, followApp(instance))
