// What Firefox does without the SDK. It has no host, so it is what most visitors are like.
import { container } from '#support/host.js'
import { describe, expect, test } from 'vitest'
import { userEvent } from 'vitest/browser'

function formThatNotesSubmits(onSubmit = () => {}) {
  const parent = container()
  parent.innerHTML = '<form><input name="a"><button>Send</button></form>'
  const form = parent.firstChild
  const heard = []
  form.addEventListener('submit', (event) => {
    event.preventDefault()
    heard.push(event.isTrusted ? `real ${form.a.value}` : 'dispatched')
    if (event.isTrusted) onSubmit(form)
  })
  return { form, heard }
}

const dispatchSubmit = (form) => form.dispatchEvent(new SubmitEvent('submit', { cancelable: true }))

describe('Firefox', () => {
  test('has no host', () => {
    expect([document.modelContext, navigator.modelContext]).toEqual([undefined, undefined])
  })

  test('takes real keys and clicks from a test', async () => {
    const { form, heard } = formThatNotesSubmits()
    await userEvent.type(form.a, 'one{Enter}')
    await userEvent.fill(form.a, 'two')
    await userEvent.click(form.querySelector('button'))
    await userEvent.tab({ shift: true })
    await userEvent.keyboard('{Backspace}{Enter}')
    expect(heard).toEqual(['real one', 'real two', 'real '])
  })

  test("drops a submit event that is dispatched during the form's real submit", async () => {
    const { form, heard } = formThatNotesSubmits((sent) => {
      dispatchSubmit(sent)
      queueMicrotask(() => dispatchSubmit(sent))
    })
    await userEvent.click(form.querySelector('button'))
    expect(heard).toEqual(['real '])
    dispatchSubmit(form)
    expect(heard).toEqual(['real ', 'dispatched'])
  })
})
