// The browser's own sending of a form, which follows a submit event or `form.submit()`.
import { listen, membersOf, windowOf } from '../dom.js'
import type { Submitter } from './buttons.js'

export interface Sending {
  data: FormData
  submitter: Submitter | null
  /** Keeps the browser from sending the form. */
  cancel(): void
}

/** What a button may say in place of its form, as `formaction` and so on. */
const OVERRIDES = ['action', 'method', 'enctype', 'target']

export function replaceEntries(
  data: FormData,
  entries: Iterable<[string, FormDataEntryValue]>,
): void {
  for (const name of [...data.keys()]) data.delete(name)
  for (const [name, value] of entries) data.append(name, value)
}

/** Hears when the browser is about to load the reply to `form` in its own window. */
export function watchSending(
  form: HTMLFormElement,
  listener: (sending: Sending) => void,
): () => void {
  const { navigation } = windowOf(form)
  if (!navigation) return () => {}
  let data: FormData | undefined

  function onNavigate(event: NavigateEvent) {
    const source = event.sourceElement as HTMLFormElement | Submitter | null
    if (!data || !event.cancelable || (source !== form && source?.form !== form)) return
    const submitter = source === form ? null : (source as Submitter)
    listener({ data, submitter, cancel: () => event.preventDefault() })
  }

  const stops = [
    // The navigation has no data if the method is GET, and its address has no files.
    listen<FormDataEvent>(form, 'formdata', (event) => (data = event.formData)),
    listen(navigation, 'navigate', onNavigate),
  ]
  return () => stops.forEach((stop) => stop())
}

/** Has the browser send `data` as a press of `submitter` would, with no submit event. */
export function send(form: HTMLFormElement, submitter: Submitter | null, data: FormData): void {
  const { getAttribute, setAttribute, removeAttribute, submit } = membersOf(form)
  const overridden = OVERRIDES.filter((name) => submitter?.hasAttribute(`form${name}`))
  const before = overridden.map((name) => [name, getAttribute(name)] as const)
  const stop = listen<FormDataEvent>(form, 'formdata', (event) =>
    replaceEntries(event.formData, data),
  )

  for (const name of overridden) setAttribute(name, submitter!.getAttribute(`form${name}`)!)
  submit()
  for (const [name, value] of before) {
    if (value === null) removeAttribute(name)
    else setAttribute(name, value)
  }
  stop()
}
