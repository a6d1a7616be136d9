// Many a page has one form for all its records, and fills it as the person picks one. With no `actsOn`
// and no new address, only the form's values show that it has moved under an agent. See page/moves.ts.
import { onAgentCall, openCalls, type CallHooks, type PageCall } from '../page/calls.js'
import { noteOtherValues, onLook } from '../page/moves.js'
import { startedTools } from '../page/tools.js'
import { findAll } from './controls/flat-tree.js'
import { recordKeysOf } from './describe/record.js'
import { isForm, membersOf } from './dom.js'

const FIELDS = 'input:not([type=hidden], [type=password]), select, textarea'
const CHOICES = 'select, [type=radio]'

/** Equals no form's values. It stands for those that an agent knew, once they have been replaced. */
const REPLACED = ''

/**
 * The values that an agent may take each form to have. They go by name, since an app may mount a form
 * afresh for each record. A name gets here only at the person's press, so an agent alone is never refused.
 */
const known = new Map<string, string>()

function valuesOf(form: HTMLFormElement): string {
  const fields = findAll(membersOf(form), FIELDS) as HTMLInputElement[]
  // A section that unfolds with empty fields is no other record.
  return JSON.stringify([recordKeysOf(form), fields.map(({ value }) => value).filter(Boolean)])
}

/** Those on offer that do not say what they act on, by name. */
function offeredForms(): Map<string, HTMLFormElement> {
  const forms = new Map<string, HTMLFormElement>()
  for (const tool of startedTools()) {
    const { ownElement, subject } = tool
    if (!isForm(ownElement) || tool.name?.holder() !== tool) continue
    if (subject.actsOn == null && !subject.pinned) forms.set(subject.name, ownElement)
  }
  return forms
}

/** The present values of the forms in `known`. */
function readKnownForms(): Map<string, string> {
  const forms = known.size ? [...offeredForms()].filter(([name]) => known.has(name)) : []
  return new Map(forms.map(([name, form]) => [name, valuesOf(form)]))
}

/** Such a call may have filled the form. */
const hasOpenCall = (name: string, except?: PageCall) =>
  [...openCalls()].some((call) => call !== except && call.source === 'agent' && call.name === name)

function onPress({ isTrusted }: Event) {
  if (!isTrusted) return
  for (const [name, form] of offeredForms()) {
    if (hasOpenCall(name)) continue
    const values = valuesOf(form)
    known.set(name, (known.get(name) ?? values) === values ? values : REPLACED)
  }
}

/**
 * What the person enters is no other record, so their next press reads the form again. But a choice
 * may pick the record, which shows in what the page's handlers then put in the other fields.
 */
function onInput(event: Event) {
  if (!event.isTrusted) return
  const path = event.composedPath()
  for (const [name, form] of offeredForms()) {
    if (known.get(name) === REPLACED || !path.includes(form)) continue
    if ((path[0] as Element).matches(CHOICES)) known.set(name, valuesOf(form))
    else known.delete(name)
  }
}

function followCall(call: PageCall): CallHooks | void {
  if (!known.size) return
  const before = readKnownForms()
  const hasOtherValues = before.has(call.name) && before.get(call.name) !== known.get(call.name)
  if (hasOtherValues && !hasOpenCall(call.name, call)) noteOtherValues(call.name)
  return {
    // An agent knows what its own call has put in a form.
    onAnswered(isRead) {
      if (!isRead) return
      for (const [name, values] of readKnownForms()) {
        if (values !== before.get(name)) known.set(name, values)
      }
    },
  }
}

/** An agent that has seen that a form is gone must list the tools before it can call that again. */
function takeAsKnown() {
  const now = readKnownForms()
  known.clear()
  for (const [name, values] of now) known.set(name, values)
}

/** To call this again changes nothing. */
export function watchForReuse(): void {
  for (const type of ['pointerdown', 'click', 'keydown']) addEventListener(type, onPress, true)
  addEventListener('input', onInput, true)
  onAgentCall(followCall)
  onLook(takeAsKnown)
}

/** For the client, which may list a form on a page that has no host. */
export function markValues(form: HTMLFormElement): () => boolean {
  watchForReuse()
  const values = valuesOf(form)
  return () => valuesOf(form) !== values
}
