import { createSettling } from '../call/settling.js'
import { nextTask } from '../host/task.js'
import { afterDueTimers } from '../host/timers.js'
import { openWaits } from '../page/waits.js'
import { checkArguments } from '../schema/arguments.js'
import { publishInput } from '../schema/convert.js'
import type { DefinitionTracker } from '../tool/definition-tracker.js'
import type { Commit } from '../types/call.js'
import type { Definition } from '../types/tool.js'
import { notify } from '../values/notify.js'
import type { Schema } from './describe/properties.js'
import type { AnyFormOptions } from './types.js'

export interface FormOwner {
  options: AnyFormOptions
  definition?: Definition | undefined
  tracker: DefinitionTracker
  secrets: ReadonlySet<string>
  commit?: Commit | undefined
}

/** A form tool as it is at one moment. */
export interface FilledTool {
  form: HTMLFormElement
  options: AnyFormOptions
  /** The `inputSchema` option as JSON Schema. */
  schema: Schema | undefined
  /** The names of the private fields that the form has had. A library keeps an earlier step's values. */
  secrets: ReadonlySet<string>
  commit(): Promise<void>
  /** Validates and repairs as for any tool. `json` is the JSON Schema of `written`. */
  check(written: object, json: object, input: unknown): Promise<unknown>
  followPage(): PageWaits
}

export interface PageWaits {
  /** The app has named a wait since. What it waited for before is not the fill's doing. */
  isLoading(): boolean
  /** Waits for the framework, for the page's effects, for its timers unless `isBrief`, and for that. */
  settle(isBrief?: boolean): Promise<void>
}

function followPage(name: string, commit: Commit): PageWaits {
  const earlier = new Set(openWaits())
  const isLoading = () =>
    [...openWaits()].some((wait) => wait.time === Infinity && !earlier.has(wait))
  return {
    isLoading,
    async settle(isBrief) {
      await commit()
      await (isBrief ? nextTask() : afterDueTimers())
      // React may put off a render's effects until the next one.
      if (!isBrief) await commit()
      if (isLoading()) await createSettling(name, commit).wait()
    },
  }
}

export function toFilledTool(form: HTMLFormElement, owner: FormOwner): FilledTool {
  const { options, definition, tracker, secrets } = owner
  const commit = () => notify(owner.commit, undefined)
  return {
    form,
    options,
    schema: publishInput(options.inputSchema),
    secrets,
    commit,
    async check(written, json, input) {
      const published = { inputSchema: json } as Definition
      const onCompiled = tracker.onCompiled(definition)
      return (await checkArguments({ inputSchema: written }, published, input, onCompiled)).args
    },
    followPage: () => followPage(options.name, commit),
  }
}
