// Which links are offered, and which one an agent means. A script of five lines stands for the router.
import { agent, callForText, container, textOf, toolNames, useAgent } from '#support/host.js'
import { createTool, offerLinks } from '@webmcp/core'
import { offerLinks as offerLazyLinks } from '@webmcp/core/lazy'
import { describe, expect, onTestFinished, test } from 'vitest'
import { offer, open, restoreAddress } from './support.js'

useAgent()
restoreAddress()

function render(html, selector = 'a') {
  const page = container()
  page.innerHTML = `${html}<h1></h1>`
  const clicks = []
  page.addEventListener('click', (event) => {
    event.preventDefault()
    clicks.push(event.target.getAttribute('href'))
    history.pushState(null, '', event.target.href)
    page.lastChild.textContent = `Page ${clicks.length}`
  })
  if (selector) offer(selector)
  return { page, clicks }
}

const listed = async () => JSON.parse(/\[.*\]/.exec(await callForText('open_link', {}))[0])

test('without a link it lists those that match, once each, by their accessible names', async () => {
  const { clicks } = render(
    `<nav><a href="/users">Users</a><a href="/users">Users</a>
    <a href="/cart?step=1" aria-label="Cart">🛒</a></nav><a href="/other">Other</a>`,
    'nav a',
  )
  expect(await listed()).toEqual([
    { text: 'Users', address: '/users' },
    { text: 'Cart', address: '/cart?step=1' },
  ])
  expect(clicks).toEqual([])
})

test.each([
  '<a href="https://example.invalid/x">X</a>',
  '<a href="mailto:x@example.invalid">X</a>',
  `<a href="blob:${location.origin}/x">X</a>`,
  '<a href="javascript:void 0">X</a>',
  '<a href="#">X</a>',
  '<a>X</a>',
  '<a href="/x" role="button">X</a>',
  '<a href="/x" download>X</a>',
  '<a href="/x" target="_blank">X</a>',
  '<a href="/x" data-method="delete">X</a>',
  '<a href="/x" data-turbo-method="POST">X</a>',
  '<a href="/x" hx-delete="/x">X</a>',
  '<a href="/x" aria-disabled="true">X</a>',
  '<a href="/x" hidden>X</a>',
  '<p inert><a href="/x">X</a></p>',
  '<p data-webmcp-private><a href="/x">X</a></p>',
])('%s is left out', async (html) => {
  const { clicks } = render(`${html}<a href="/kept" data-method="GET" target="_self">Kept</a>`)
  expect(await listed()).toEqual([{ text: 'Kept', address: '/kept' }])
  expect(textOf(await open('X'))).toMatch(/^The tool did not run: no link on screen is "X".*Kept/)
  expect(clicks).toEqual([])
})

test('a modal dialog leaves only its own links', async () => {
  const { page } = render('<a href="/behind">Behind</a><dialog><a href="/in">In</a></dialog>')
  page.querySelector('dialog').showModal()
  expect(await listed()).toEqual([{ text: 'In', address: '/in' }])
})

test.each(['/caf%C3%A9', '/café', `${location.origin}/café`, 'Our café', '  our   CAFÉ '])(
  '%j means the same link',
  async (link) => {
    render('<a href="/café">Our\n café</a>')
    const answer = await open(link)
    expect(answer.isError).toBeFalsy()
    expect(textOf(answer)).toMatch(/^The page is now at \/caf%C3%A9\. .*"headings":\["Page 1"\]/)
  },
)

test('a text that several links have is refused with their addresses', async () => {
  const { clicks } = render('<a href="/1/edit">Edit</a><a href="/2/edit">Edit</a>')
  expect(textOf(await open('Edit'))).toMatch(/did not run: several links.*\/1\/edit.*\/2\/edit/)
  await open('/2/edit')
  expect(clicks).toEqual(['/2/edit'])
})

test('a long list says how much it leaves out, and those links open too', async () => {
  const links = Array.from({ length: 130 }, (_, at) => `<a href="/rows/${at}">${at}</a>`)
  const { clicks } = render(links.join(' '))
  expect(await callForText('open_link', {})).toContain('30 more are not listed')
  await open('129')
  expect(clicks).toEqual(['/rows/129'])
})

test('a link to the page that is open, or to a part of it, is a success', async () => {
  history.replaceState(null, '', '/here')
  const page = container()
  page.innerHTML = '<a href="/here">Here</a><a href="#notes">Notes</a><p id="notes"></p>'
  page.firstChild.onclick = () => false
  offer('a')
  expect(textOf(await open('Here'))).toMatch(/^The page is now at \/here\.( The page's|$)/)
  expect(textOf(await open('Notes'))).toMatch(/^The page is now at \/here#notes\.( The page's|$)/)
})

describe.each([
  ['main', offerLinks],
  ['lazy', offerLazyLinks],
])('from the %s entry', (_, offerFromEntry) => {
  test('selectors add up in one tool, which leaves with the last of them', async () => {
    render('<a id="a" href="/a">A</a><a id="b" href="/b">B</a>', null)
    const stops = ['#a', '#b'].map((selector) => offerFromEntry(selector))
    for (const stop of stops) onTestFinished(stop)
    await expect.poll(toolNames).toEqual(['open_link'])
    expect(await listed()).toHaveLength(2)
    stops[0]()
    expect(await listed()).toEqual([{ text: 'B', address: '/b' }])
    stops[1]()
    expect(await agent.listTools()).toEqual([])
  })
})

test.each([undefined, '', 'a[', 3])('the selector %j is an error that names it', (selector) => {
  expect(() => offerLinks(selector)).toThrow(`offerLinks needs a CSS selector`)
})

describe('after the person has moved the page', () => {
  const MOVED = /the page has moved on/
  const send = async (name, args = {}) =>
    textOf(await agent.callTool(name, args, { hasLooked: false }))

  async function moveUnder(options) {
    const { page } = render('<a href="/users/2">Second</a>')
    const all = { name: 'save', description: 'Saves.', execute: () => 'saved', ...options }
    const tool = createTool(all)
    onTestFinished(tool.stop)
    await agent.waitForTool('save')
    await open('')
    history.pushState(null, '', '/users/1')
    return { page, change: (more) => tool.update({ ...all, ...more }) }
  }

  test('a link that was opened counts as a look at the address', async () => {
    await moveUnder()
    expect(await send('open_link', { link: 'Second' })).toMatch('The page is now at /users/2.')
    expect(await send('save')).toBe('saved')
  })

  test.for([
    ['a list of the links', {}],
    ['a link that is not there', { link: 'Third' }],
  ])('%s does not', async ([, args]) => {
    await moveUnder()
    await send('open_link', args)
    expect(await send('save')).toMatch(MOVED)
  })

  test('a link that led elsewhere does not', async () => {
    const { page } = await moveUnder()
    page.addEventListener('click', () => history.replaceState(null, '', '/users/3'))
    expect(await send('open_link', { link: 'Second' })).toMatch('led to /users/3 instead')
    expect(await send('save')).toMatch(MOVED)
  })

  test('a link says nothing of a record that the address does not name', async () => {
    const { change } = await moveUnder({ actsOn: 'draft a' })
    change({ actsOn: 'draft b' })
    await send('open_link', { link: 'Second' })
    expect(await send('save')).toMatch(MOVED)
  })
})
