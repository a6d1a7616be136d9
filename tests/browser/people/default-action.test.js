// `execute` runs exactly when the browser would have sent the form, and gets the same data.
import { pause, turns, useAgent } from '#support/host.js'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { catchSending, formOf, query, SETUPS, start } from './forms.js'

useAgent()

const DEEDS = {
  edit: (_, form, at) => (form.elements.text.value += at),
  add: (_, form, at) => form.insertAdjacentHTML('beforeend', `<input name="n" value="${at}">`),
  disable: (_, form) => (form.elements.other.disabled = true),
  cancel: (event) => event.preventDefault(),
  stop: (event) => event.stopPropagation(),
  stopAtOnce: (event) => event.stopImmediatePropagation(),
}

const listener = fc.record({
  on: fc.constantFrom('form', 'document', 'window'),
  capture: fc.boolean(),
  isAfterSdk: fc.boolean(),
  deeds: fc.subarray(Object.keys(DEEDS), { minLength: 1, maxLength: 2 }),
})

const PRESSES = {
  click: (form) => form.querySelector('button').click(),
  requestSubmit: (form) => form.requestSubmit(form.querySelector('button')),
  person: (form) => userEvent.click(form.querySelector('button')),
}

const page = fc.record({
  listeners: fc.array(listener, { maxLength: 4 }),
  method: fc.constantFrom('get', 'post'),
  // A real click runs microtasks between listeners, but takes long.
  press: fc.constantFrom('click', 'click', 'click', 'requestSubmit', 'requestSubmit', 'person'),
})

/** Resolves to what the browser sent, and what `execute` got. Without `entry` there is no SDK. */
async function play({ listeners, method, press }, entry) {
  const form = formOf(
    `<form method="${method}"><input name="text" value="a"><input name="other" value="b"><button name="do" value="it">Send</button></form>`,
  )
  const controller = new AbortController()
  const { signal } = controller
  const listen = (isAfter) =>
    listeners.forEach(({ on, capture, isAfterSdk, deeds }, at) => {
      const act = (event) => deeds.forEach((deed) => DEEDS[deed](event, form, at))
      const target = { form, document, window }[on]
      if (isAfterSdk === isAfter) target.addEventListener('submit', act, { capture, signal })
    })

  const executed = []
  listen(false)
  const tool =
    entry && (await start(entry, form, { execute: (data) => executed.push(query(data)) }))
  listen(true)
  const sent = catchSending(signal)
  await PRESSES[press](form)
  // The browser sends a form in a task of its own.
  await pause(0)
  await turns(5)
  controller.abort()
  tool?.stop()
  form.remove()
  return { executed, sent: sent.map(({ data }) => data) }
}

test.each(SETUPS)('%s', { timeout: 60_000 }, async (name, setUp) => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const entry = setUp()
  const outcomes = new Set()
  await fc.assert(
    fc.asyncProperty(page, async (given) => {
      const { sent } = await play(given)
      outcomes.add(sent.length)
      expect(await play(given, entry)).toEqual({ executed: sent, sent: [] })
    }),
    { seed: 1 + SETUPS.findIndex(([each]) => each === name), numRuns: 40 },
  )
  expect([...outcomes].sort()).toEqual([0, 1])
})
