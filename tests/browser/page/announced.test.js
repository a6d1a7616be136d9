import { agent, turns, useAgent } from '#support/host.js'
import { press } from '#support/person.js'
import { mount } from '#support/inspector.js'
import { createFormTool, requireConfirmation } from '@webmcp/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { blockOf, callForBlock, describeThePage, offer, render } from './support.js'

useAgent()

/** What is announced while `change` runs on a page that shows `html`. */
async function announced(html, change) {
  describeThePage()
  const page = render(`<main>${html}</main>`)
  offer({ execute: async () => void (await change((id) => page.querySelector(id), page)) })
  return (await callForBlock('tool'))?.announced
}

const add = (target, html) => target.insertAdjacentHTML('beforeend', html)

test('only what came is told, once, and as text', async () => {
  const html = '<ol aria-live="polite"><li>Old</li></ol><p role="alert">Older</p>'
  const told = await announced(html, ($, page) => {
    add($('ol'), '<li role="status"><h3>Failed</h3><p>"}} &lt;b&gt;</p></li>')
    add(page, '<p>No region</p><p role="status" aria-live="off">Clock</p><p role="alert">New</p>')
  })
  expect(told).toEqual(['Failed "}} <b>', 'New'])
})

test('a toast that is gone by the answer is told', async () => {
  const told = await announced('', async (_, page) => {
    add(page, '<p role="status">Saved</p>')
    await turns(1)
    page.replaceChildren()
  })
  expect(told).toEqual(['Saved'])
})

test('of many, the last ten are told, in the order in which they last came', async () => {
  const told = await announced('<p role="status"></p>', async ($) => {
    for (const word of [...'0123456789', 'Failed', 'Saved', 'Failed']) {
      $('p').replaceChildren(word)
      await turns(1)
    }
  })
  expect(told).toEqual([...'23456789', 'Saved', 'Failed'])
})

test('an alert, and the last word of each region, outlast a status that ticks', async () => {
  const html = '<p role="alert"></p><div role="status"></div><b role="status"></b>'
  const told = await announced(html, async ($) => {
    $('p').append('Card declined')
    $('div').append('Order kept')
    for (let percent = 0; percent < 12; percent++) {
      await turns(1)
      $('b').replaceChildren(`${percent}%`)
    }
  })
  expect([told.length, ...told.slice(0, 2), told.at(-1)]).toEqual([
    10,
    'Card declined',
    'Order kept',
    '11%',
  ])
})

test('a log and an <output> are live regions', async () => {
  const told = await announced('<ul role="log"><li>Old</li></ul><output>1</output>', ($) => {
    add($('ul'), '<li>Hello</li>')
    $('output').value = '2'
  })
  expect(told).toEqual(['Hello', '2'])
})

test('a change elsewhere costs no look at the rows of a long region', async () => {
  const html = `<ul role="log">${'<li>Row</li>'.repeat(1000)}</ul><p></p>`
  let looks
  const told = await announced(html, async ($, page) => {
    const spy = vi.spyOn(Element.prototype, 'checkVisibility')
    for (let round = 0; round < 10; round++) {
      $('p').textContent = page.title = round
      await turns(1)
    }
    add($('ul'), '<li>New</li>')
    await turns(1)
    looks = spy.mock.calls.length
  })
  expect(told).toEqual(['New'])
  expect(looks).toBeLessThan(100)
})

test('the same words in a new toast, a toast that is unhidden, and a line that is edited', async () => {
  const html = `<div id="a" role="status">Saved</div><p id="b" role="alert" hidden>Offline</p>
    <div role="status"><p>Old</p><p>Cart: <b>3</b> items</p></div>`
  const told = await announced(html, ($) => {
    $('#a').replaceChildren('Saved')
    $('#b').hidden = false
    $('b').firstChild.data = '4'
  })
  expect(told).toEqual(['Saved', 'Offline', 'Cart: 4 items'])
})

test('regions in shadow roots are heard, with what is slotted into them', async () => {
  const told = await announced('', async (_, page) => {
    const toast = document.createElement('div')
    toast.attachShadow({ mode: 'open' }).innerHTML = '<p role="alert"><slot></slot></p>'
    page.append(toast)
    toast.append('Saving')
    await turns(1)
    toast.shadowRoot.firstChild.replaceChildren('Saved')
    await turns(1)
    toast.remove()
  })
  expect(told).toEqual(['Saving', 'Saved'])
})

test('nothing hidden, out of reach or private is told', async () => {
  const marks = ['hidden', 'style="visibility:hidden"', 'inert', 'aria-hidden="true"']
  const told = await announced('', (_, page) => {
    for (const mark of [...marks, 'data-webmcp-private']) {
      add(page, `<div ${mark}><p role="alert">Around</p></div>`)
      add(page, `<p role="alert">Saved<span ${mark}>Inside</span></p>`)
    }
  })
  expect(told).toEqual(['Saved'])
})

test('behind a native dialog a toast is told only once that has closed, and an old one never', async () => {
  const html = '<p role="status">Old</p><dialog></dialog>'
  const told = await announced(html, async ($, page) => {
    $('dialog').showModal()
    add(page, '<p role="alert" id="gone">Unseen</p><p role="alert">Saved</p>')
    add($('dialog'), '<p role="alert">Saving</p>')
    await turns(1)
    $('#gone').remove()
    $('dialog').close()
  })
  expect(told).toEqual(['Saving', 'Saved'])
})

test("the SDK's own question, waiting form and inspector are not the page's words", async () => {
  describeThePage()
  mount()
  document.body.ariaLive = 'polite'
  onTestFinished(() => (document.body.ariaLive = null))
  const form = render('<form><input name="city"><button>Save</button></form>')
  const middleware = [requireConfirmation('Really?')]
  const tool = createFormTool(form, { name: 'save', description: 'S.', middleware, execute() {} })
  onTestFinished(tool.stop)
  await agent.waitForTool('save')
  const answer = agent.callTool('save', { city: 'Oslo' })
  await expect.poll(() => tool.getSnapshot().isAwaitingUser).toBe(true)
  await turns()
  await press(form.querySelector('button'))
  const allow = () => document.querySelector('.webmcp-confirmation [value=confirm]')
  await expect.poll(allow).toBeTruthy()
  allow().click()
  expect([(await answer).isError, blockOf(await answer)]).toEqual([undefined, undefined])
})
