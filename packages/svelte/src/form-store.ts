// As ./stores.ts, for forms. Apart, so that a lazy app without one never loads their code.
import { createFormStore, type FormOptions } from '@webmcp/core'
import { flushSync } from 'svelte'
import { follow } from './settling.js'

export const createForm = (options: FormOptions) => createFormStore(options, flushSync, follow)
