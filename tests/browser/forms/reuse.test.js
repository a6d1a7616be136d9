// One form that the page fills with one record after another, at one address and with no `actsOn`.
import { agent, container, textOf, useAgent } from '#support/host.js'
import { createTool, describePage, followScreen, offerForms } from '@webmcp/core'
import { createClient } from '@webmcp/core/client'
import { describe, expect, onTestFinished, test } from 'vitest'
import { page, userEvent } from 'vitest/browser'

useAgent()

const MOVED = /^The tool did not run: the page has moved on/
const USERS = { 1: 'Ada', 2: 'Bruno', new: '' }

const call = async (name, args) => textOf(await agent.callTool(name, args, { hasLooked: false }))
const edit = () => call('edit_user', { note: 'Paid' })
const press = (name) => userEvent.click(page.getByRole('button', { name, exact: true }))

const form = (id) => `
  <form toolname="edit_user" tooldescription="Changes the user." toolautosubmit>
    <label>Name <input value="${USERS[id]}"></label>
    <label>Note <input></label>
    <button type="button">Close</button><button>Save</button>
  </form>`

/** Each shows a record in `box`, or none. */
const WAYS = {
  'that is mounted afresh': (box, id) => (box.innerHTML = id ? form(id) : ''),
  'that is hidden and shown'(box, id) {
    if (!box.firstChild) box.innerHTML = form(id)
    box.hidden = !id
    if (id) box.querySelector('input').value = USERS[id]
  },
  'that stays on screen'(box, id) {
    if (!box.firstChild) box.innerHTML = form(id)
    if (id) box.querySelector('input').value = USERS[id]
  },
}

async function start(draw) {
  const root = container()
  root.innerHTML = '<button>1</button><button>2</button><button>new</button><div></div>'
  const saved = []
  let shown
  const show = (id) => draw(root.lastChild, (shown = id))
  root.addEventListener('click', ({ target: { textContent: text } }) => {
    if (text in USERS) show(text)
    if (text === 'Close') show()
  })
  root.addEventListener('submit', (event) => {
    event.preventDefault()
    saved.push(shown)
    if (event.agentInvoked) event.respondWith(Promise.resolve('Saved.'))
  })
  const opener = createTool({
    name: 'open_user',
    description: 'Opens a user.',
    execute: ({ id }) => void show(id),
  })
  for (const stop of [offerForms(), followScreen(), opener.stop]) onTestFinished(stop)
  await agent.waitForTool('open_user')
  await agent.callTool('open_user', { id: '1' })
  return { saved }
}

async function personOpens(id) {
  await press('Close')
  await press(id)
  await agent.waitForTool('edit_user')
}

describe.each(Object.entries(WAYS))('a form %s', (_, draw) => {
  test.for(['2', 'new'])('refuses a write once after the person has opened %s', async (id) => {
    const { saved } = await start(draw)
    await personOpens(id)
    expect(await edit()).toMatch(MOVED)
    expect(saved).toEqual([])
    expect(await edit()).toBe('Saved.')
    expect(saved).toEqual([id])
  })

  test('refuses nothing for the same record, or for one that the agent has opened', async () => {
    const { saved } = await start(draw)
    await personOpens('1')
    expect(await edit()).toBe('Saved.')
    await personOpens('new')
    await call('open_user', { id: '2' })
    expect(await Promise.all([edit(), edit()])).toEqual(['Saved.', 'Saved.'])
    expect(saved).toEqual(['1', '2', '2'])
  })
})

const draw = WAYS['that stays on screen']

test("the person's typing is no move, and hides none", async () => {
  await start(draw)
  await userEvent.type(page.getByLabelText('Name'), ' L')
  expect(await edit()).toBe('Saved.')
  await personOpens('2')
  await userEvent.type(page.getByLabelText('Name'), ' L')
  expect(await edit()).toMatch(MOVED)
})

test.for([
  ['a select', '<select name=user><option>1<option>2</select>'],
  [
    'radio buttons',
    '<input type=radio name=user value=1 checked><input type=radio name=user value=2>',
  ],
])(
  'a choice in %s of the form is a move if the page then fills in other values',
  async ([, picker]) => {
    const { saved } = await start((box, id) => {
      box.innerHTML = form(id).replace('<label>', `${picker}$&`)
    })
    const name = page.getByLabelText('Name').element()
    name.form.elements[0].focus()
    await userEvent.keyboard('{ArrowDown}')
    expect(await edit()).toBe('Saved.')

    name.form.addEventListener('change', ({ target }) => (name.value = `User ${target.value}`))
    await userEvent.keyboard('{ArrowUp}')
    expect(await edit()).toMatch(MOVED)
    expect(saved).toHaveLength(1)
  },
)

test('a tool that the client listed for another record is refused too', async () => {
  const { saved } = await start(draw)
  const client = createClient()
  const listed = (await client.listTools()).find(({ name }) => name === 'edit_user')
  await personOpens('2')
  expect(textOf(await client.callTool(listed, { note: 'Paid' }))).toMatch(MOVED)
  expect(saved).toEqual([])

  await personOpens('1')
  const fresh = (await client.listTools()).find(({ name }) => name === 'edit_user')
  expect(textOf(await client.callTool(fresh, { note: 'Paid' }))).toBe('Saved.')
})

test('read_page is a look at the form', async () => {
  onTestFinished(describePage())
  await start(draw)
  await personOpens('2')
  await call('read_page', {})
  expect(await edit()).toBe('Saved.')
})

test('a form that has only a hidden id moves with that', async () => {
  const { saved } = await start((box, id) => {
    if (!box.firstChild)
      box.innerHTML = form('new').replace('<label>', '<input type=hidden name=id>$&')
    if (id) box.querySelector('input').value = id
  })
  await personOpens('2')
  expect(await edit()).toMatch(MOVED)
  expect(saved).toEqual([])
})
