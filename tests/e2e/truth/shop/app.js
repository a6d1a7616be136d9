// The shop, which was written for the SDK. Its answers are also held against the screen.
import { isDeepStrictEqual } from 'node:util'
import { buildApp } from '../build.js'
import { pursue } from './goals.js'
import { judgePage } from './judge-page.js'
import { lostEditsIn, openShop } from './site.js'
import { installWitness } from './witness.js'

/** Chromium blurs its clock by up to this. */
const CLOCK_MS = 2

/** Gives each answered call the witness's record of it, as `screen`. */
function addScreens(calls, records) {
  for (const call of calls.filter(({ answer }) => answer.texts)) {
    const key = JSON.stringify([call.name, call.answer.texts])
    const isOfCall = (one) => one.key === key && isDeepStrictEqual(JSON.parse(one.args), call.args)
    // A cancelled call may have left a record just like it, earlier or later.
    const inTime = records.findLastIndex(
      (one) => isOfCall(one) && one.time <= call.answeredAt + CLOCK_MS,
    )
    // The page's clock and ours may differ by more.
    const at = inTime < 0 ? records.findIndex(isOfCall) : inTime
    if (at < 0) throw new Error(`The witness missed the call ${key}`)
    const [{ key: _key, args: _args, ...screen }] = records.splice(at, 1)
    call.screen = screen
  }
}

/** Runs in the page. */
function installHabits() {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)]
  const dialog = () => all('[role=dialog]').at(-1)
  const button = (root, text) => root && all('button', root).find((one) => one.textContent === text)
  const inFront = (text) => () => button(dialog(), text)

  /** Saves the delivery with an address that they take to be the saved one. */
  function togglesOfUrgency(root) {
    const [box] = all('[name=isUrgent]:enabled', root)
    if (!box || box.form.textContent.includes('The saved address')) return []
    const { value } = box.form.address
    if (value !== 'Quay 1' && !root.textContent.includes(`to ${value}`)) return []
    const toggle = () => [box, button(box.form, 'Save')].forEach((control) => control.click())
    return [toggle, toggle]
  }

  window.habits = {
    textFields: 'input:not([type])',
    dialog,
    question: () => inFront('Confirm')() && dialog(),
    replyTo: (question, isYes) => button(question, isYes ? 'Confirm' : 'Cancel'),
    formOf: (control) => control.form,
    mayPress: () => true,
    moves: togglesOfUrgency,
    tidy: () => all('.notices button').forEach((dismiss) => dismiss.click()),
    // They open another order, or start the new one over for another customer.
    wayToAnotherRecord: () => (dialog() ? 'dialog' : location.pathname),
    steps(from, choice) {
      if (from === 'dialog') return ['Back', 'Next', 'Place order'].map(inFront)
      const otherRows = () => all('.orders a').filter((row) => row.pathname !== from)
      return [
        () => !dialog() && document.querySelector('.brand'),
        () => !dialog() && otherRows()[Math.floor(choice * 2)],
        () => document.querySelector('article'),
      ]
    },
  }
}

export const shop = {
  firstTool: 'start_order',
  forms: ['edit_delivery', 'enter_customer', 'place_order'],
  viewport: { width: 400, height: 300 },
  isPinned: true,
  build: (variants) => buildApp('shop', variants),
  open: openShop,
  pursue,
  installHabits,
  installWitness,
  addScreens,
  judgePage,
  isAgreed: (question, { order }) =>
    question.includes('The agent asks') && question.includes(` ${order} `),
  lostEditsIn,
}
