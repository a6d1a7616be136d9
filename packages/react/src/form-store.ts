// As ./stores.ts, for forms. Apart, so that a lazy app without one never loads their code.
import { createFormStore, type FormOptions } from '@webmcp/core'
import { noticingFailures } from './failures.js'
import type { Renders } from './settling.js'

export const createForm = (options: FormOptions, { commit, follow }: Renders) =>
  createFormStore(options, commit, noticingFailures(follow))
