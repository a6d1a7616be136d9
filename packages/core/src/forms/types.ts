import type { StandardTypedV1 } from '@standard-schema/spec'
import type { MessageSelectors } from '../dom/field-errors.js'
import type { ToolContext } from '../types/call.js'
import type { ToolArgs } from '../types/inference.js'
import type { ElementSource } from '../types/scope.js'
import type { Store, ToolState } from '../types/store.js'
import type { ToolCallbacks, ToolSettings } from '../types/tool.js'
import type { FieldIssue } from './field-error.js'

export interface FormContext extends ToolContext {
  /** An agent is waiting for this submit, whether it or the person pressed the button. */
  agentInvoked: boolean
  /** The button that submitted. */
  submitter: HTMLButtonElement | HTMLInputElement | null
  /**
   * Only with `ownsSubmit`. Gives the submit to the page's other listeners after all, and resolves
   * once they have had it. If none of them cancels it, the browser sends the form.
   */
  forwardSubmit?: () => Promise<void>
}

/** The options of a form tool that are not callbacks. */
export interface FormSettings<Input = object>
  extends
    Pick<
      ToolSettings,
      | 'name'
      | 'description'
      | 'annotations'
      | 'enabled'
      | 'resultFormat'
      | 'unavailable'
      | 'actsOn'
      | 'element'
      | 'scope'
    >,
    MessageSelectors {
  /** Replaces the schema that the fields give. It is checked before anything is filled. */
  inputSchema?: Input | undefined
  /**
   * Submit as soon as the agent has filled the form. By default the person submits.
   * @default false
   */
  autoSubmit?: boolean | undefined
  /**
   * The button that saves the form: an element, a ref or a selector. It need not be a submit button.
   * By default it is the one marked `data-webmcp-submit`, or else the form's submit button.
   */
  button?: ElementSource | string
  /**
   * Reset the form after a success.
   * @default false
   */
  resetOnSuccess?: boolean | undefined
  /**
   * Keep each submit event from the page's other listeners, such as a form library's.
   * @default false
   */
  ownsSubmit?: boolean | undefined
  /** The fields that an agent may neither see nor set, by name or path. `rows.cost` is in each row. */
  omit?: readonly string[] | undefined
  /** What a screen reader says when an agent has filled the form and waits for the person. */
  announcement?: string | undefined
}

/** Optional wherever the agent may leave a key out, even if the schema has a default for it. */
type WithoutDefaults<Sent, Parsed> = Parsed extends readonly unknown[] | Date
  ? Parsed
  : Parsed extends object
    ? Sent extends object
      ? {
          [Key in keyof Sent as Key & keyof Parsed]: WithoutDefaults<
            Sent[Key],
            Parsed[Key & keyof Parsed]
          >
        } & Omit<Parsed, keyof Sent>
      : never
    : Parsed

/** What `fill` gets for a form with this `inputSchema`. */
export type FormArgs<Input = object> =
  Input extends StandardTypedV1<infer Sent, infer Parsed>
    ? Sent extends Parsed
      ? Sent & Parsed
      : unknown extends Sent
        ? Parsed
        : WithoutDefaults<Sent, Parsed>
    : ToolArgs<Record<string, unknown>, Input>

export interface FormCallbacks<Result = unknown, Input = object> extends Pick<
  ToolCallbacks<FormData, Result>,
  'formatOutput' | 'onError' | 'middleware'
> {
  /**
   * Runs where the browser would have sent the form, for a person or an agent, with or without
   * WebMCP. Without it the form is offered as it is: the page's own code handles each submit.
   */
  execute?: ((data: FormData, context: FormContext) => Result | Promise<Result>) | undefined
  /**
   * Puts the values that an agent named into the app's own state, in place of the fields. `sent`
   * holds them as they were before the schema's transforms. Return a function that takes them back
   * if the call is then refused.
   */
  fill?: ((args: FormArgs<Input>, sent: Record<string, unknown>) => unknown) | undefined
}

export interface FormOptions<Result = unknown, Input = object>
  extends FormSettings<Input>, FormCallbacks<Result, Input> {}

/** What applies to every form that `offerForms` finds. Its attributes say the rest. */
export type OfferFormsOptions = Pick<
  FormOptions,
  | 'scope'
  | 'actsOn'
  | 'middleware'
  | 'resultFormat'
  | 'onError'
  | 'announcement'
  | 'button'
  | 'omit'
  | 'messages'
  | 'errors'
>

/** The options of any form, once their types have done their job at the call site. */
export interface AnyFormOptions extends Omit<FormOptions, 'execute' | 'fill' | 'formatOutput'> {
  execute?: { method(data: FormData, context: FormContext): unknown }['method'] | undefined
  formatOutput?: { method(result: unknown, data: FormData): unknown }['method'] | undefined
  fill?: { method(args: object, sent: object): unknown }['method'] | undefined
  library?: FormLibrary<unknown> | undefined
}

/** One form of a form library. `get` and `set` take the top-level keys of its values. */
export interface FormLibrary<Values> {
  get(name: string): unknown
  /** All of those keys, so that an answer can tell of a change to one that has no field. */
  keys?(): string[]
  /** `isUndo`: the value is an earlier one that is being put back. */
  set(name: string, value: unknown, isUndo?: boolean): void
  /** Submits in the library's own way. It calls `onValid`, or else shows errors. */
  submit(onValid: (values: Values) => Promise<void>): Promise<unknown>
  /** The fields that the last `submit` disabled, and so left out of its values. */
  dropped?(): string[]
  /** Shows errors ahead of an automatic submit, for a library whose `submit` would move the focus. */
  validate?(): Promise<boolean>
  /** The field that a control without a `name` belongs to, so that a disabled one is not offered. */
  nameOf?: ((control: Element) => string | undefined) | undefined
  /** The errors that the form shows now. */
  issues(): FieldIssue[]
  reset(): void
}

type KeysOf<Input> =
  Input extends StandardTypedV1<infer Sent, unknown>
    ? keyof Sent
    : Input extends { properties: infer Properties }
      ? keyof Properties
      : never

/** Makes it a type error if the schema `Input` has a key that a form's values lack. */
export type SchemaFor<Fields, Input> =
  string extends KeysOf<Input>
    ? unknown
    : [Exclude<KeysOf<Input>, Fields extends unknown ? keyof Fields : never>] extends [never]
      ? unknown
      : { 'The form has no such field': Exclude<KeysOf<Input>, keyof Fields> }

/** `rows.cost` for `rows.0.cost`. */
type InEachRow<Name> = Name extends `${infer List}.${infer Step}.${infer Rest}`
  ? Step extends `${number}`
    ? `${List}.${InEachRow<Rest>}`
    : `${List}.${InEachRow<`${Step}.${Rest}`>}`
  : Name

export interface LibraryFormOptions<
  Values,
  Result = unknown,
  Input = object,
  Name extends string = string,
> extends Omit<FormOptions<Result, Input>, 'execute' | 'ownsSubmit'> {
  /** The fields that an agent may neither see nor set. */
  omit?: readonly (Name | InEachRow<Name>)[] | undefined
  /**
   * Handles each valid submit, by a person or an agent. It fails if it throws, or if it leaves the
   * form with errors.
   */
  execute: (values: Values, context: FormContext) => Result | Promise<Result>
}

export interface FormState extends ToolState {
  /** An agent has filled the form, and waits for the person to submit it. */
  readonly isAwaitingUser: boolean
}

export type FormTool<Result = unknown, Input = object> = Store<
  FormOptions<Result, Input>,
  FormState
>

export interface FormStore<Result = unknown, Input = object> extends FormTool<Result, Input> {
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
