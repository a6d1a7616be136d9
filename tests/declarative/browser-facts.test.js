// What Chromium does with a form tool, with no SDK in between. Core's forms rely on each of these.
import { agent, container, drainQueues, isOld, pause, toolNames, useAgent } from '#support/host.js'
import { expect, test, vi } from 'vitest'

useAgent()

async function offerForm(onSubmit, autoSubmit = 'toolautosubmit') {
  const parent = container()
  parent.innerHTML = `<form toolname="send" tooldescription="Sends." ${autoSubmit}>
    <input name="text"><input name="gift" type="checkbox"><button>Send</button></form>`
  const form = parent.firstChild
  form.addEventListener('submit', (event) => {
    event.preventDefault()
    onSubmit(event, form)
  })
  await agent.waitForTool('send')
  return form
}

const outcomeOf = (args = { text: 'hi' }) => agent.callTool('send', args).catch(() => 'lost')

/** Answers after `change`, which comes while the answer is pending. */
const answerAfter = (change) => (event, form) =>
  event.respondWith(
    pause(10)
      .then(() => change(form))
      .then(() => pause())
      .then(() => 'sent'),
  )

test('a host with form tools has agentInvoked, and only 156 has ontoolcancel', () => {
  expect('agentInvoked' in SubmitEvent.prototype).toBe(true)
  expect('ontoolcancel' in document.modelContext).toBe(!isOld)
})

test('an agent needs respondWith', async () => {
  const onSubmit = vi.fn()
  await offerForm(onSubmit)
  expect(await outcomeOf()).toBe('lost')
  expect(onSubmit.mock.calls[0][0].agentInvoked).toBe(true)
})

test.each([
  ['a disabled button', 'sent', (form) => (form.querySelector('button').disabled = true)],
  ['an inert field', 'sent', (form) => (form.text.inert = true)],
  ['a hidden form', 'sent', (form) => (form.style.display = 'none')],
  ['a disabled field', 'lost', (form) => (form.text.disabled = true)],
  ['a read-only field', 'lost', (form) => (form.text.readOnly = true)],
  ['a reset', 'lost', (form) => form.reset()],
  ['a removed form', 'lost', (form) => form.remove()],
])('after %s, a pending answer is %s', async (_, expected, change) => {
  await offerForm(answerAfter(change))
  expect(await outcomeOf()).toBe(expected)
})

test('on 156, a form that gives up its name in its submit event answers whatever follows', async () => {
  await offerForm((event, form) => {
    answerAfter(() => form.remove())(event, form)
    form.removeAttribute('toolname')
  })
  expect(await outcomeOf()).toBe(isOld ? 'lost' : 'sent')
})

test('a fill fires input and change but no click, and marks the form until it is submitted', async () => {
  const form = await offerForm((event) => event.respondWith(Promise.resolve('sent')), '')
  const heard = []
  for (const type of ['click', 'input', 'change']) {
    form.gift.addEventListener(type, () => heard.push(type))
  }
  const outcome = outcomeOf({ gift: true })
  await expect.poll(() => form.matches(':tool-form-active')).toBe(true)
  expect(heard).toEqual(['input', 'change'])
  form.querySelector('button').click()
  expect(await outcome).toBe('sent')
  expect(form.matches(':tool-form-active')).toBe(false)
})

test('a form holds its name against a script', async () => {
  await offerForm(() => {})
  const register = async () =>
    document.modelContext.registerTool({ name: 'send', description: 'Sends.', execute() {} })
  await expect(register()).rejects.toMatchObject({ name: 'InvalidStateError' })
  expect(await toolNames()).toEqual(['send'])
})

test.skipIf(isOld)('a call that waits takes its answer from any real submit', async () => {
  const form = await offerForm((event) => event.respondWith(Promise.resolve('declined')), '')
  const outcome = outcomeOf()
  await expect.poll(() => form.matches(':tool-form-active')).toBe(true)
  form.requestSubmit()
  expect(await outcome).toBe('declined')
})

test.skipIf(isOld)(
  'toolactivated comes after the fill, and after an automatic submit',
  async () => {
    const heard = []
    const form = await offerForm((event) => (heard.push('submit'), event.respondWith(pause())))
    form.addEventListener('input', () => heard.push('input'))
    document.modelContext.addEventListener('toolactivated', () => heard.push('activated'), {
      once: true,
    })
    await outcomeOf()
    expect(heard).toEqual(['input', 'submit', 'activated'])
  },
)

test.skipIf(isOld)(
  'an automatic submit presses the first button, even one that cancels',
  async () => {
    const form = await offerForm((event) =>
      event.respondWith(Promise.resolve(event.submitter.textContent)),
    )
    form.insertAdjacentHTML(
      'afterbegin',
      '<button formmethod="dialog" formnovalidate>Cancel</button>',
    )
    await drainQueues()
    expect(await outcomeOf()).toBe('Cancel')
  },
)
