// The manual's recipe for TanStack Form.
import { agent, drainQueues, failure, success, useAgent } from '#support/host.js'
import { addMiddleware } from '@webmcp/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { PlanSelect } from './libraries.jsx'
import { isWaiting } from './markup.js'
import { render } from './react.jsx'
import { schema } from './signup.js'
import { useSignUp } from './use-sign-up.js'

useAgent()

const ADA = { email: 'ada@example.com', plan: 'team' }
const signUpSchema = schema.pick({ email: true, plan: true })
const unlessTaken = async ({ value }) => (value.startsWith('taken') ? 'Taken.' : undefined)

const fields = ({ Field }) => (
  <>
    <Field name="email" validators={{ onSubmitAsync: unlessTaken }}>
      {({ state, handleChange }) => (
        <input
          name="email"
          value={state.value}
          onChange={({ target }) => handleChange(target.value)}
        />
      )}
    </Field>
    <Field name="plan">
      {({ state, handleChange }) => (
        <PlanSelect name="plan" value={state.value} onChange={handleChange} />
      )}
    </Field>
    <button type="submit">Sign up</button>
  </>
)

function SignUp() {
  const { form, ref } = useSignUp()
  return <form ref={ref}>{fields(form)}</form>
}

async function offer() {
  const signUp = vi.fn()
  // The names that the manual takes from the app.
  vi.stubGlobal('signUpSchema', signUpSchema).stubGlobal('signUp', signUp)
  onTestFinished(vi.unstubAllGlobals)
  const find = render(<SignUp />)
  await agent.waitForTool('sign_up')

  /** The agent fills, and the person submits. */
  async function submit(args, change) {
    const answer = agent.callTool('sign_up', args)
    await expect.poll(isWaiting).toBe(true)
    if (change) await userEvent.fill(find('[name=email]'), change)
    await userEvent.click(find('[type=submit]'))
    return answer
  }
  return { signUp, find, submit }
}

test('fills a custom control, and saves once', async () => {
  const { signUp, find, submit } = await offer()
  expect(await submit(ADA)).toEqual(success('Signed up.'))
  expect([signUp.mock.calls, find('.plan').textContent]).toEqual([[[ADA]], 'team'])
})

test('a value that changes while middleware waits is not saved', async () => {
  const { signUp, find, submit } = await offer()
  const edit = () => userEvent.fill(find('[name=email]'), 'bo@example.com')
  onTestFinished(addMiddleware((_, next) => edit().then(next)))
  expect(await submit(ADA)).toEqual(failure(expect.stringMatching(/did not run[^]*email: /)))
  expect(signUp).not.toHaveBeenCalled()
})

test("the agent reads the library's errors, even after a success", async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const { signUp, submit } = await offer()
  await submit(ADA)
  expect(await submit({ ...ADA, email: 'taken@example.com' })).toEqual(
    failure(expect.stringMatching(/email: Taken\./)),
  )
  expect(await submit(ADA, 'ada@x.invalid')).toEqual(
    failure(expect.stringMatching(/email: Use a real address/)),
  )
  expect(signUp).toHaveBeenCalledOnce()
})

test("a person's invalid submit saves nothing", async () => {
  const { signUp, find } = await offer()
  await userEvent.click(find('[type=submit]'))
  await drainQueues()
  expect(signUp).not.toHaveBeenCalled()
})
