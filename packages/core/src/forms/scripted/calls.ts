// The scripted engine's side of a call: check, fill, and submit or wait for the person.
import type { DefinitionTracker } from '../../tool/definition-tracker.js'
import { errorText } from '../../values/errors.js'
import { notify } from '../../values/notify.js'
import { Refusal } from '../../values/refusal.js'
import type { Commit } from '../../types/call.js'
import { nextTask } from '../../host/task.js'
import { defaultButton, submitButtons } from '../buttons.js'
import type { Desk } from '../desk.js'
import { listen, membersOf } from '../dom.js'
import { FieldError } from '../field-error.js'
import type { AnyFormOptions } from '../types.js'
import { REPLACED, type Visit } from '../visit.js'
import type { FormArguments } from './arguments.js'
import { checkCall, validates } from './check.js'
import type { Control } from './fields.js'
import { contentsOf, fillFields, restore } from './fill.js'
import { violationsIn } from './validity.js'
import type { Value } from './values.js'

export interface ScriptedOwner {
  options: AnyFormOptions
  /** The same object until the tool has another subject. */
  subject: object
  tracker: DefinitionTracker
  commit?: Commit | undefined
}

export type CallAsAgent = (
  input: unknown,
  signal?: AbortSignal,
  deadline?: AbortSignal,
) => Promise<unknown>

type Undo = () => unknown

async function fillState(fill: NonNullable<AnyFormOptions['fill']>, args: object, sent: object) {
  try {
    return await fill(args, sent)
  } catch (cause) {
    throw new Refusal(`the form could not be filled. ${errorText(cause)}`, { cause })
  }
}

/** A script's `click()` on a box fires a trusted `input` too, so there only the click tells. */
function onPersonsEdit(form: HTMLFormElement, listener: (control: Control) => void): () => void {
  const stops = ['input', 'click'].map((kind) =>
    listen(form, kind, ({ isTrusted, target }) => {
      const isBox = ['checkbox', 'radio'].includes((target as HTMLInputElement).type)
      if (isTrusted && isBox === (kind === 'click')) listener(target as Control)
    }),
  )
  return () => stops.forEach((stop) => stop())
}

export function createScriptedCalls(desk: Desk, owner: ScriptedOwner): CallAsAgent {
  const { form } = desk
  const commit = () => notify(owner.commit, undefined)
  const check = (input: unknown) => checkCall(form, owner.options, owner.tracker, input)
  let arrivals = 0
  let unanswered = 0
  /** The newest call that is known to be good. Earlier ones no longer wait for the person. */
  let newestGood = 0
  let waiting: { arrival: number; visit: Visit } | undefined
  /** Settles once the fields are as the last call leaves them. */
  let tidied: Promise<unknown> | undefined

  /**
   * Resolves to whether the person changed a field meanwhile. `setUndo` gets the function that takes
   * the values back, even if filling fails halfway.
   */
  async function fill({ args, sent }: FormArguments, visit: Visit, setUndo: (undo: Undo) => void) {
    const before = contentsOf(form)
    const edited = new Set<Control>()
    const stopWatching = onPersonsEdit(form, (control) => edited.add(control))
    let ownUndo: unknown
    try {
      if (owner.options.fill) {
        ownUndo = await fillState(owner.options.fill, args, sent)
        await commit()
        // A custom control may copy its value to a hidden field in an effect.
        await nextTask()
      } else {
        const lost = await fillFields(form, sent as Record<string, Value>, visit.signal)
        const issue = 'no longer takes this value once the fields before it are filled.'
        if (lost.length) throw new FieldError(lost.map((name) => [name, issue]))
      }
    } finally {
      await commit()
      stopWatching()
      const after = contentsOf(form)
      // What the person entered is not the call's to take back.
      for (const control of edited) after.delete(control)
      setUndo(typeof ownUndo === 'function' ? (ownUndo as Undo) : () => restore(before, after))
    }
    return edited.size > 0
  }

  function submit(visit: Visit) {
    visit.advance('submitting')
    membersOf(form).requestSubmit(defaultButton(form))
    visit.fail(new Refusal('the page kept the form from being submitted.'))
  }

  function awaitPerson(visit: Visit, arrival: number) {
    const buttons = submitButtons(form)
    if (!buttons.length) throw new Refusal('the form has no button for the person to submit it.')
    waiting = { arrival, visit }
    visit.advance('waiting')
    defaultButton(form)?.focus()
  }

  /** Calls are queued, but one that waits for the person would keep its correction waiting too. */
  async function replaceEarlier(input: unknown, arrival: number) {
    await check(input)
    newestGood = Math.max(newestGood, arrival)
    if (waiting && waiting.arrival < arrival) waiting.visit.fail(new Refusal(REPLACED))
  }

  return async (input = {}, signal, deadline) => {
    const arrival = ++arrivals
    const { subject } = owner
    let undo: Undo | undefined
    let filled: Promise<unknown> | undefined
    let stopListening: (() => void) | undefined
    let led: Visit | undefined
    let hasWaited = false

    function yieldToNewer() {
      if (!owner.options.autoSubmit && arrival < newestGood) throw new Refusal(REPLACED)
    }

    async function lead(visit: Visit) {
      led = visit
      await tidied
      const checked = await check(input)
      yieldToNewer()
      // Only a call of the browser's own engine can be ahead of this one.
      if (desk.isServing) throw new Refusal('the form is busy with another call.')
      visit.signal.throwIfAborted()
      desk.visit?.fail(new Refusal(REPLACED))

      visit.advance('filling')
      filled = fill(checked, visit, (made) => (undo = made))
      const isEdited = await filled
      // The page renders between the fill and the submit, and what it sent would not be the agent's.
      if (isEdited && owner.options.autoSubmit) {
        throw new Refusal('the person changed the form meanwhile.')
      }
      yieldToNewer()

      const { autoSubmit } = owner.options
      const issues = (validates(form) ? violationsIn(form) : []).filter(
        ([name]) => autoSubmit || Object.hasOwn(checked.sent, name),
      )
      if (issues.length) throw new FieldError(issues)
      if (autoSubmit) return submit(visit)

      awaitPerson(visit, arrival)
      hasWaited = true
      stopListening = listen(form, 'reset', (event) => {
        if (!event.defaultPrevented) visit.fail(new Refusal('the form was reset.'))
      })
    }

    async function takeBack() {
      await Promise.allSettled([filled])
      // The fields may by now show another record.
      if (!undo || owner.subject !== subject) return
      await notify(undo, undefined)
      await commit()
    }

    if (unanswered && !owner.options.autoSubmit && !signal?.aborted) {
      // A bad call is refused in its turn, and replaces nothing.
      replaceEarlier(input, arrival).catch(() => {})
    }
    unanswered++
    const answer = await desk.receive(
      input,
      {
        signal,
        deadline,
        isQueued: true,
        onEnd({ outcome, ran }) {
          stopListening?.()
          // What the person has submitted is theirs, and so is what a cancelled call showed them.
          const isPersons = hasWaited && (led?.stage === 'submitted' || outcome === 'cancelled')
          if (filled && !ran && outcome !== 'ok' && !isPersons) tidied = takeBack()
        },
      },
      lead,
    )
    unanswered--
    if (filled && !signal?.aborted && !deadline?.aborted) await tidied
    return answer
  }
}
