// Vitest's `userEvent` as real input, which the browser trusts.
import { parseKeyDef } from '@vitest/browser'

// These functions run in the top window and reach into the test's frame, which has its origin.
// In Firefox, Puppeteer's handles of that frame and of its elements do not work.
const FRAME = 'iframe[data-vitest="true"]'

async function findInFrame(frame, selector) {
  const { findTestElement } = document.querySelector(frame).contentWindow
  for (let tries = 500; tries; tries--) {
    const element = findTestElement(selector)
    if (element) return element
    await new Promise((resolve) => setTimeout(resolve, 10))
  }
  throw new Error(`No element matches ${selector}`)
}

/** Waits for the element, and then gives what `act(element)` returns in the page. */
function withElement(page, selector, act, argument) {
  const [frame, wanted, given] = [FRAME, selector, argument].map((each) => JSON.stringify(each))
  return page.evaluate(`(${findInFrame})(${frame}, ${wanted}).then((it) => (${act})(it, ${given}))`)
}

function centerInTopWindow(element) {
  element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' })
  const { frameElement, innerWidth } = element.ownerDocument.defaultView
  const box = element.getBoundingClientRect()
  const frame = frameElement.getBoundingClientRect()
  // Vitest scales the frame down if the test's viewport does not fit the window.
  const scale = frame.width / innerWidth
  return [frame.x + (box.x + box.width / 2) * scale, frame.y + (box.y + box.height / 2) * scale]
}

function focusFrame(frame) {
  const { contentWindow, contentDocument } = document.querySelector(frame)
  if (!contentDocument.hasFocus()) contentWindow.focus()
}

const pressing =
  (count) =>
  async ({ page }, selector, { button, modifiers = [] } = {}) => {
    const center = await withElement(page, selector, centerInTopWindow)
    for (const key of modifiers) await page.keyboard.down(key)
    await page.mouse.click(...center, { count, button })
    for (const key of modifiers) await page.keyboard.up(key)
  }

async function keyboard({ page }, text, { unreleased = [] } = {}) {
  const held = new Set(unreleased)
  for (const { keyDef, releasePrevious, releaseSelf, repeat } of parseKeyDef(text)) {
    const { key } = keyDef
    if (held.delete(key)) await page.keyboard.up(key)
    if (releasePrevious) continue
    for (let left = repeat; left; left--) await page.keyboard.down(key)
    if (releaseSelf) await page.keyboard.up(key)
    else held.add(key)
  }
  return { unreleased: [...held] }
}

async function fill({ page }, selector, text) {
  await withElement(page, selector, (field) => {
    field.focus()
    if (field.select) field.select()
    else field.ownerDocument.getSelection().selectAllChildren(field)
  })
  await (text ? page.keyboard.type(text) : page.keyboard.press('Backspace'))
}

/** A select's list is no part of the page, so its events are made by a script, as in Playwright. */
function choose(select, wanted) {
  for (const option of select.options) {
    option.selected = wanted.includes(option.value) || wanted.includes(option.label)
  }
  for (const type of ['input', 'change']) select.dispatchEvent(new Event(type, { bubbles: true }))
}

export const USER_EVENTS = {
  click: pressing(1),
  dblClick: pressing(2),
  tripleClick: pressing(3),
  hover: async ({ page }, selector) =>
    page.mouse.move(...(await withElement(page, selector, centerInTopWindow))),
  fill,
  clear: (context, selector) => fill(context, selector, ''),
  selectOptions: ({ page }, selector, wanted) => withElement(page, selector, choose, wanted),
  async type(context, selector, text, options) {
    await withElement(context.page, selector, (field) => field.focus())
    return keyboard(context, text, options)
  },
  async keyboard(context, text, state) {
    await context.page.evaluate(focusFrame, FRAME)
    return keyboard(context, text, state)
  },
  tab: (context, { shift } = {}) =>
    USER_EVENTS.keyboard(context, shift ? '{Shift>}{Tab}{/Shift}' : '{Tab}'),
  async cleanup({ page }, { unreleased }) {
    for (const key of unreleased) await page.keyboard.up(key)
  },
}
