import type { ToolContext } from '../call/types.js'
import type { Store, ToolCallbacks, ToolSettings, ToolState } from '../tool/types.js'

export interface FormContext extends ToolContext {
  /** An agent is waiting for this submit, whether it or the person pressed the button. */
  agentInvoked: boolean
}

/** The options of a form tool that are not callbacks. */
export interface FormSettings extends Pick<
  ToolSettings,
  'name' | 'description' | 'enabled' | 'resultFormat' | 'unavailable' | 'actsOn' | 'scope'
> {
  /**
   * Submit as soon as the agent has filled the form. By default the person submits.
   * @default false
   */
  autoSubmit?: boolean | undefined
  /**
   * Reset the form after a success, once any agent has its answer.
   * @default false
   */
  resetOnSuccess?: boolean | undefined
}

export interface FormCallbacks<Result = unknown> extends Pick<
  ToolCallbacks<FormData, Result>,
  'formatOutput' | 'onError' | 'middleware'
> {
  /** Handles each submit, by a person or an agent, with or without WebMCP. */
  execute: (data: FormData, context: FormContext) => Result | Promise<Result>
}

export interface FormOptions<Result = unknown> extends FormSettings, FormCallbacks<Result> {}

export interface FormState extends ToolState {
  /** An agent has filled the form, and waits for the person to submit it. */
  readonly isAwaitingUser: boolean
}

export type FormTool<Result = unknown> = Store<FormOptions<Result>, FormState>

export interface FormStore<Result = unknown> extends FormTool<Result> {
  /** Sets or clears the form. The tool is live while it is started and has a form. */
  attach: (form: HTMLFormElement | null | undefined) => void
}

declare global {
  interface SubmitEvent {
    /** An agent is waiting for this submit. Missing where forms are not tools. */
    readonly agentInvoked?: boolean
    /** Answers the agent. Call it synchronously, after `preventDefault()`, if `agentInvoked`. */
    respondWith(answer: Promise<unknown>): void
  }
}
