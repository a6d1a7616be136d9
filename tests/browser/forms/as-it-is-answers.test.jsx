// A form with no `execute` answers with what was seen.
import { agent, callForText, failure, pause, success, useAgent } from '#support/host.js'
import { offerForms } from '@webmcp/react'
import axios from 'axios'
import { useActionState } from 'react'
import { describe, expect, onTestFinished, test } from 'vitest'
import { AUTO, FIELD, offerForm, offerPage, post, showError } from './marked.js'
import { render } from './react.jsx'

useAgent()

const send = () => agent.callTool('send', { email: 'ada@example.com' })
const sendForText = () => callForText('send', { email: 'ada@example.com' })
const saying = (pattern) => failure(expect.stringMatching(pattern))
const telling = (pattern) => success(expect.stringMatching(pattern))

const REPLIES = {
  success: 'status=201',
  taken: `status=422&body=${JSON.stringify({ email: 'Email is taken' })}`,
  broken: 'status=500',
  slow: 'status=201&wait=1300',
}

function ReactAction({ reply }) {
  const [state, action] = useActionState(async () => {
    const response = await post(reply)
    return { isSaved: response.ok, ...(await response.json()) }
  }, {})
  return (
    <form action={action} toolname="send" tooldescription="Sends." toolautosubmit="">
      <input name="email" required aria-invalid={!!state.email} aria-describedby="error" />
      <small id="error">{state.email}</small>
      <button>Save</button>
      {state.isSaved && <p>Welcome</p>}
    </form>
  )
}

/** Each offers a form that posts in its own way, and shows what the server says. */
const WAYS = {
  fetch: (reply) =>
    offerForm(async (_, form) => {
      const response = await post(reply)
      const { email } = await response.json()
      if (email) showError(form, email)
      if (response.ok) form.append('Welcome')
    }),
  axios: (reply) =>
    offerForm((_, form) =>
      axios.post(`/reply/users?${reply}`, new FormData(form)).then(
        () => form.append('Welcome'),
        ({ response }) => response.data.email && showError(form, response.data.email),
      ),
    ),
  async 'a React action'(reply) {
    onTestFinished(offerForms())
    render(<ReactAction reply={reply} />)
    await agent.waitForTool('send')
  },
}

describe.each(Object.keys(WAYS))('a form that posts by %s', (way) => {
  test.each(['success', 'slow'])('tells the request and the new text: %s', async (reply) => {
    await WAYS[way](REPLIES[reply])
    const answer = await send()
    expect(answer).toEqual(telling(/submitted.*"Save".*POST \/reply\/users \(201\).*Welcome/s))
    expect(answer.content[0].text).not.toMatch(/saved/i)
  })

  test("fails with the server's error at its field", async () => {
    await WAYS[way](REPLIES.taken)
    expect(await send()).toEqual(saying(/email: Email is taken\n.*\(422\)\.$/))
  })

  test('fails in doubt after a 500', async () => {
    await WAYS[way](REPLIES.broken)
    expect(await send()).toEqual(saying(/POST \/reply\/users \(500\).*may have been saved/s))
  })
})

test('a lost connection is a failure in doubt, and a 403 is a plain one', async () => {
  const replies = ['drop', 'status=403']
  await offerForm(() => post(replies.shift()).catch(() => {}))
  expect(await send()).toEqual(saying(/connection lost.*may have been saved/s))
  expect(await send()).toEqual(saying(/\(403\)\.$/))
})

test('respondWith gives the result, or the failure, as execute would', async () => {
  const responses = [async () => ({ id: 7 }), () => Promise.reject(new Error('Sold out'))]
  await offerForm((event) => event.agentInvoked && event.respondWith(responses.shift()()))
  expect(await send()).toEqual(success('{"id":7}'))
  expect(await send()).toEqual(failure('Sold out'))
})

test('a page that does nothing is not said to have done anything', async () => {
  const { handler } = await offerForm()
  expect(await send()).toEqual(telling(/submitted.*not known what came of it/s))
  expect(handler).toHaveBeenCalledOnce()
})

test('a debounced handler, and an error that shows a moment late, are waited for', async () => {
  await offerForm(async (_, form) => {
    await pause(400)
    await post('status=200')
    await pause(80)
    showError(form, 'Email is taken')
  })
  expect(await send()).toEqual(saying(/email: Email is taken/))
})

test('errors about a form that was emptied after its save are no failure', async () => {
  await offerForm(async (_, form) => {
    await post()
    form.email.value = ''
    showError(form, 'Email is required')
  })
  expect(await send()).toEqual(telling(/\(200\).*Email is required/s))
})

test('an error that stays beside an accepted request leaves the answer in doubt', async () => {
  const { form } = await offerForm(() => post())
  showError(form, 'Email is taken')
  expect(await send()).toEqual(saying(/Email is taken.*may have been saved/s))
})

test('a selector finds errors that have no role', async () => {
  const show = (_, form) => form.email.insertAdjacentHTML('afterend', '<i class="bad">No</i>')
  await offerForm(show, { errors: '.bad' })
  expect(await send()).toEqual(saying(/email: No/))
})

test('a form that is swapped for one with errors has failed, and stays a tool', async () => {
  const { parent } = await offerForm(async () => {
    await post()
    parent.innerHTML = `<form ${AUTO}>${FIELD}<button>Save</button></form>`
    showError(parent.firstChild, 'Email is taken')
  })
  expect(await send()).toEqual(saying(/email: Email is taken/))
  expect(await agent.listTools()).toMatchObject([{ name: 'send' }])
})

test('the answer tells what was announced, and that the dialog has closed', async () => {
  const { find } = await offerPage(
    `<dialog open><form ${AUTO}>${FIELD}<button>Save</button></form></dialog><p role="status"></p>`,
    () => (find('dialog').close(), find('[role=status]').append('User added')),
  )
  expect(await sendForText()).toMatch(/announced.*"User added".*dialog has closed/s)
})

test('a question that the press opens is told', async () => {
  const { find } = await offerPage(
    `<form ${AUTO}>${FIELD}<button>Save</button></form><dialog aria-label="Really?">Sure?</dialog>`,
    () => find('dialog').showModal(),
  )
  expect(await sendForText()).toMatch(/dialog has opened.*Really\?/)
})

test('the json format gives an object', async () => {
  await offerForm(() => post('status=201'), { resultFormat: 'json' })
  expect(await send()).toMatchObject({ submitted: true, requests: ['POST /reply/users (201)'] })
})

test('a refusal after an autosave says that the page may have saved', async () => {
  const { form, handler } = await offerForm()
  form.email.addEventListener('change', () => {
    form.email.value &&= 'other@example.com'
    void post()
  })
  expect(await sendForText()).toMatch(/may have run.*email.*saved by itself.*POST \/reply\/users/s)
  expect([form.email.value, handler.mock.calls]).toEqual(['', []])
})
