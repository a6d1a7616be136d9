// What holds with and without layout. tests/browser/screen has what needs a browser.
import { gate, work } from '#support/calls.js'
import { agent, callForText, deferred, toolNames, useAgent } from '#support/host.js'
import { offer, offered, show } from '#support/screen.js'
import { createScope, followScreen, requireConfirmation } from '@webmcp/core'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'

useAgent()

let stopFollowing
beforeEach(() => (stopFollowing = followScreen()))

const MODAL = 'role="dialog" aria-modal="true" style="position: fixed; inset: 0"'
const PAGE_AND_DIALOG = `<p id="page" class="tool">Page</p><div id="box" ${MODAL} hidden>Box</div>`

function scopeWith(options) {
  const scope = createScope(options)
  onTestFinished(scope.stop)
  return scope
}

describe('an element', () => {
  test.for([
    ['hidden', ''],
    ['style', 'display: none'],
    ['style', 'visibility: hidden'],
    ['inert', ''],
    ['aria-hidden', 'true'],
  ])('is out of reach under %s="%s"', async ([name, value]) => {
    const { pane } = show(`
      <div id="pane"><p id="inside" class="tool">Inside</p></div>
      <p id="beside" class="tool" aria-hidden="false" style="opacity: 0; margin-top: 300vh">Beside</p>`)
    await expect.poll(offered).toBe('beside inside')
    pane.setAttribute(name, value)
    await expect.poll(offered).toBe('beside')
    pane.removeAttribute(name)
    await expect.poll(offered).toBe('beside inside')
  })

  test('with display: contents goes by its content, and by a closed <details> around it', async () => {
    const { details, content } = show(`
      <details id="details">
        <summary id="summary" class="tool">More</summary>
        <div id="wrapper" class="tool" style="display: contents"><p id="content">Text</p></div>
        <div id="empty" class="tool" style="display: contents"></div>
      </details>`)
    await expect.poll(offered).toBe('summary')
    details.open = true
    await expect.poll(offered).toBe('empty summary wrapper')
    content.hidden = true
    await expect.poll(offered).toBe('empty summary')
  })

  test('that is not there yet withholds its tool, and one that replaces it takes over', async () => {
    const { slot } = show('<div id="slot"></div>')
    offer('byFunction', { element: () => slot.firstElementChild })
    offer('byNull', { element: null })
    offer('without', { element: undefined })
    await expect.poll(offered).toBe('without')
    for (const [html, expected] of [
      ['<p>One</p>', 'byFunction without'],
      ['<p hidden>Two</p>', 'without'],
      ['<p>Three</p>', 'byFunction without'],
      ['', 'without'],
    ]) {
      slot.innerHTML = html
      await expect.poll(offered).toBe(expected)
    }
  })

  test('is that of the tool, or else of the nearest scope that has one', async () => {
    const { main, box } = show(`<main id="main">Page</main><div id="box" ${MODAL} hidden>Box</div>`)
    const page = scopeWith({ element: main })
    const inner = scopeWith({ scope: page })
    offer('page', { scope: inner })
    offer('own', { scope: inner, element: box })
    await expect.poll(offered).toBe('page')
    box.hidden = false
    await expect.poll(offered).toBe('own')
    inner.update({ scope: page, element: box })
    await expect.poll(offered).toBe('own page')
  })

  test('that cannot be read withholds only its own tool, and says why', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    offer('bad', { element: '#pane' })
    show('<p id="good" class="tool">Good</p>')
    await expect.poll(offered).toBe('good')
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('It is the string #pane'))
  })

  test('counts until the last followScreen() has been stopped', async () => {
    show('<p id="away" class="tool" hidden></p>')
    const stopSecond = followScreen()
    stopFollowing()
    stopFollowing()
    expect(await toolNames()).toEqual([])
    stopSecond()
    await expect.poll(offered).toBe('away')
  })
})

describe('a dialog', () => {
  test('that opened last is in front, wherever it stands', async () => {
    const { upper, lower } = show(`
      <main id="page" class="tool">
        <div id="upper" class="tool" ${MODAL} hidden>Upper</div>
        <div id="lower" class="tool" ${MODAL} hidden>Lower</div>
      </main>`)
    upper.style.zIndex = 1
    for (const [dialog, expected] of [
      [lower, 'lower'],
      [upper, 'upper'],
      [upper, 'lower'],
      [lower, 'page'],
    ]) {
      dialog.hidden = !dialog.hidden
      await expect.poll(offered).toBe(expected)
    }
  })

  test.for([
    ['is not modal', '<div role="dialog">Cookies?</div>'],
    ['says that it is not', '<div role="dialog" aria-modal="false">Cookies?</div>'],
    ['is a wrapper around hidden content', `<div ${MODAL}><p hidden>Closed</p></div>`],
    ['is closed by a mark', `<div ${MODAL} aria-hidden="true">Closed</div>`],
  ])('that %s covers nothing', async ([, html]) => {
    show(`<svg aria-hidden="true"></svg>${html}<p id="page" class="tool">Page</p>`)
    expect(await callForText('page')).toBe('done')
  })

  test('leaves a popover that it has opened in a portal within reach', async () => {
    show(`
      <p id="page" class="tool">Page</p>
      <div ${MODAL}><button aria-expanded="true" aria-controls="popover">Date</button></div>
      <div id="popover" class="tool" role="dialog">Calendar</div>`)
    await expect.poll(offered).toBe('popover')
  })

  test('with a list in it, or a menu that is always there, excuses no mark', async () => {
    const { pane, box, other } = show(`
      <ul role="menu"><li role="menuitem">Home</li></ul>
      <p id="pane" class="tool">Pane</p><p id="other" class="tool">Other</p>
      <div id="box" role="dialog" hidden><ul role="listbox"><li>Command</li></ul></div>`)
    await expect.poll(offered).toBe('other pane')
    pane.setAttribute('inert', '')
    await expect.poll(offered).toBe('other')
    box.hidden = false
    other.setAttribute('aria-hidden', 'true')
    await expect.poll(offered).toBe('')
  })
})

describe('a modal scope', () => {
  test('is modal only while its element is shown', async () => {
    const { box } = show(
      '<div id="box" hidden>No sign of a dialog</div><p id="page" class="tool">Page</p>',
    )
    offer('inside', { scope: scopeWith({ modal: true, element: box }) })
    offer('bare')
    await expect.poll(offered).toBe('bare page')
    box.hidden = false
    await expect.poll(offered).toBe('inside')
    box.hidden = true
    await expect.poll(offered).toBe('bare page')
  })

  test('holds back the rest of a dialog in which it asks, but not a dialog above it', async () => {
    const { box, question, above } = show(`
      <div id="box" ${MODAL}><p id="question">Sure?</p></div>
      <div id="above" class="tool" ${MODAL} hidden>Above</div>`)
    const scope = scopeWith({ modal: true, element: box })
    offer('rest', { scope })
    const asking = scopeWith({ scope, modal: true, element: question })
    offer('yes', { scope: asking })
    await expect.poll(offered).toBe('yes')
    above.hidden = false
    await expect.poll(offered).toBe('above')
  })
})

describe('a call', () => {
  test('that is covered on its way does not run, though no observer has heard of it', async () => {
    const execute = vi.fn()
    const cover = (_, next) => {
      box.hidden = false
      return next()
    }
    const { box } = show(PAGE_AND_DIALOG, { page: { execute, middleware: [cover] } })
    expect(await callForText('page')).toContain('did not run: a dialog is open in front of it')
    expect(execute).not.toHaveBeenCalled()
  })

  test('whose element is hidden while middleware waits does not run', async () => {
    const { middleware, reached, open } = gate()
    const { page } = show(PAGE_AND_DIALOG, { page: { middleware: [middleware] } })
    const answer = callForText('page')
    await reached
    page.hidden = true
    open()
    expect(await answer).toContain('did not run: it is not on screen')
  })

  test('that is running goes on, as do its lifetime and local calls', async () => {
    const { execute, reached, finish } = work()
    const { box, page } = show(PAGE_AND_DIALOG.replace(' class="tool"', ''))
    const tool = offer('page', { element: page, execute })
    const answer = callForText('page')
    const { lifetime } = await reached
    box.hidden = false
    await expect.poll(() => tool.getSnapshot().status).toBe('idle')
    finish('finished')
    expect(await answer).toBe('finished')
    expect(lifetime.aborted).toBe(false)
    expect(await tool.call()).not.toHaveProperty('isError')
  })

  test.for([
    ['at once', (box) => (box.hidden = false), 'done'],
    [
      'later, with its message',
      async (box, message) => Object.assign(await box, { hidden: false, textContent: message }),
      'done',
    ],
    ['in no dialog', () => {}, 'a dialog is open'],
  ])('whose question opens %s', async ([, ask, expected]) => {
    const [asked, agreed] = [deferred(), deferred()]
    const confirm = requireConfirmation('Delete it?', {
      ask({ message }) {
        void Promise.resolve().then(() => asked.resolve())
        if (ask.length < 2) ask(box)
        else setTimeout(ask, 0, box, message)
        return agreed.promise
      },
    })
    const { box, page } = show(PAGE_AND_DIALOG.replace(' class="tool"', ''))
    const tool = offer('page', { element: page, middleware: [confirm] })
    const answer = callForText('page')
    await asked.promise
    // The person opens it.
    if (!ask.length) box.hidden = false
    await expect.poll(() => tool.getSnapshot().status).toBe('idle')
    agreed.resolve(true)
    expect(await answer).toContain(expected)
  })
})

describe('close_dialog', () => {
  test('closes the dialog in front, and then the next', async () => {
    const { outer, inner } = show(`
      <p id="page" class="tool">Page</p>
      <div id="outer" ${MODAL}>Outer</div><div id="inner" ${MODAL}>Inner</div>`)
    for (const element of [inner, outer]) {
      // The assignment gives true, as `isOpen = false` gives false.
      scopeWith({ element, onClose: () => !(element.hidden = true) })
    }
    expect(await callForText('close_dialog')).toBe('The dialog is closed.')
    expect([outer.hidden, inner.hidden]).toEqual([false, true])
    expect(await callForText('close_dialog')).toBe('The dialog is closed.')
    expect(await offered()).toBe('page')
  })

  test('waits for a scope that leaves after an exit animation', async () => {
    stopFollowing()
    const scope = scopeWith({ modal: true, onClose: () => void setTimeout(scope.stop, 60) })
    expect(await callForText('close_dialog')).toBe('The dialog is closed.')
    expect(await offered()).toBe('')
  })

  test('fails if onClose throws, or only opens a question above the dialog', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    const { box, question } = show(
      `<div id="box" ${MODAL}>Box</div><div id="question" ${MODAL} hidden>Discard?</div>`,
    )
    const onClose = vi
      .fn(() => void (question.hidden = false))
      .mockRejectedValueOnce(new Error('A save is under way.'))
    scopeWith({ modal: true, element: box, onClose })
    for (const text of ['A save is under way.', 'still open']) {
      expect(await agent.callTool('close_dialog')).toMatchObject({
        isError: true,
        content: [{ text: expect.stringContaining(text) }],
      })
    }
  })

  test('is not offered while modal is false', async () => {
    offer('page')
    const scope = scopeWith({ modal: false, onClose() {} })
    await expect.poll(offered).toBe('page')
    scope.update({ modal: true, onClose() {} })
    await expect.poll(offered).toBe('close_dialog')
  })
})
