/** Runs in the page. The person uses what is on screen and enabled, and the browser's Back. */
export function installPerson() {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)]
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms))
  const dialog = () => all('[role=dialog]').at(-1)
  const button = (root, text) => all('button', root).find((one) => one.textContent === text)
  const isQuestion = (element) => element && button(element, 'Confirm')
  const fieldsIn = (root) => all('input:not([type]):read-write', root)

  let replies = []
  let consents = []
  let texts = 0
  let isActing = false
  /** Moves that are planned or under way. Chromium may collect a promise that nothing else holds. */
  const moves = new Set()

  function act(move) {
    window.witness.notice()
    isActing = true
    move()
    isActing = false
  }

  function plan(moving) {
    const move = moving.finally(() => moves.delete(move))
    moves.add(move)
    return move
  }

  function typeOver(field, text) {
    field.focus()
    field.select()
    document.execCommand(text ? 'insertText' : 'delete', false, text)
  }

  /** They fill in a form before they submit it, so their submit never carries an agent's mark. */
  function press(control) {
    const { form } = control
    const text = form?.role === 'search' ? 'paid' : `person-${++texts}`
    if (form) fieldsIn(form).forEach((field) => typeOver(field, text))
    control.click()
  }

  /** Saves the delivery with an address that they take to be the saved one. */
  function togglesOfUrgency(root) {
    const [box] = all('[name=isUrgent]:enabled', root)
    if (!box || box.form.textContent.includes('The saved address')) return []
    const { value } = box.form.address
    if (value !== 'Quay 1' && !root.textContent.includes(`to ${value}`)) return []
    const toggle = () => [box, button(box.form, 'Save')].forEach((control) => control.click())
    return [toggle, toggle]
  }

  function options(choice) {
    // Unlike `history.back()`, two of these in quick succession cannot leave the shop.
    const back = () => navigation.canGoBack && navigation.back().committed.catch(() => {})
    if (isQuestion(dialog())) return [back]
    const root = dialog() ?? document.querySelector('main')
    const presses = all('a, button:not([aria-disabled=true])', root).map((control) => () => press(control))
    // Typing that they do not submit. Half of the time it leaves the field empty, and so invalid.
    const draft = Math.round(choice * 1000) % 2 ? 'draft' : ''
    const drafts = fieldsIn(root).map((field) => () => typeOver(field, draft))
    return [back, ...(dialog() ? [] : [back]), ...presses, ...drafts, ...togglesOfUrgency(root)]
  }

  async function reply(question) {
    const { delay, isYes } = replies[0]
    replies.push(replies.shift())
    await sleep(delay)
    if (!question.isConnected) return
    if (isYes) consents.push(question.textContent)
    button(question, isYes ? 'Confirm' : 'Cancel').click()
  }

  const seen = new WeakSet()
  new MutationObserver(() => {
    for (const question of all('[role=dialog]').filter(isQuestion)) {
      if (!seen.has(question)) reply(question)
      seen.add(question)
    }
  }).observe(document, { childList: true, subtree: true })

  /** They wait for something to show, but not for a page that has failed to load. */
  async function waitFor(find) {
    for (let looks = 0; looks < 30 && !find(); looks++) await sleep(15)
    return find()
  }

  /** Opens another order, or starts the new one over for another customer. */
  async function openAnotherRecord(choice) {
    const { pathname } = location
    const inFront = (text) => () => dialog() && button(dialog(), text)
    const onPage = (find) => () => !dialog() && find()
    const otherRows = () => all('.orders a').filter((row) => row.pathname !== pathname)
    const [first, second, arrival] = dialog()
      ? [inFront('Back'), inFront('Next'), inFront('Place order')]
      : [
          onPage(() => document.querySelector('.brand')),
          onPage(() => otherRows()[Math.floor(choice * 2)]),
          () => document.querySelector('article'),
        ]
    if (!first()) return
    act(() => press(first()))
    if (!(await waitFor(second)) || !second()) return
    act(() => press(second()))
    await waitFor(arrival)
  }

  /** They go on typing at the end of what the agent has just entered. */
  function typeInto(field) {
    if (!field.isConnected || !field.matches(':read-write')) return
    act(() => {
      field.focus()
      field.setSelectionRange(field.value.length, field.value.length)
      document.execCommand('insertText', false, ` typed-${++texts}`)
    })
    window.witness.noticeTyping(field)
  }

  /** As a script of the page would, so that React hears it too. */
  function reset(field, old) {
    act(() => {
      if (field.type === 'checkbox') return field.click()
      Reflect.set(Object.getPrototypeOf(field), 'value', old, field)
      for (const type of ['input', 'change'])
        field.dispatchEvent(new Event(type, { bubbles: true }))
    })
  }

  /** What is to happen to the next field that an agent fills. */
  let fill
  const olds = new WeakMap()
  function onInput({ target: field }) {
    if (isActing || !fill) return
    const { kind, delay } = fill
    if (kind === 'type' ? field.type !== 'text' : fill.skips-- > 0) return
    fill = undefined
    const moment = delay < 0.5 ? Promise.resolve() : sleep((delay - 0.5) * 20)
    if (kind === 'reset') queueMicrotask(() => reset(field, olds.get(field)))
    else plan(moment.then(() => typeInto(field)))
  }
  addEventListener('input', onInput)
  addEventListener('focus', ({ target }) => olds.set(target, target.value), true)

  window.person = {
    begin(next) {
      replies = next
      consents = []
    },
    move({ after, choice }) {
      function move() {
        const possible = options(choice)
        act(possible[Math.floor(choice * possible.length)])
      }
      if (after) plan(sleep(after).then(move))
      else move()
    },
    openAnotherRecord: (choice) => plan(openAnotherRecord(choice)),
    meddleInFill({ kind, delay, choice }) {
      fill = { kind, delay, skips: Math.floor(choice * 2) }
    },
    /** Closes what is open. Once all is done, returns the text of each question they agreed to. */
    finish() {
      fill = undefined
      if (moves.size) return
      if (dialog()) {
        if (!isQuestion(dialog())) act(() => button(dialog(), 'Cancel').click())
        return
      }
      for (const dismiss of all('.notices button')) dismiss.click()
      return consents
    },
  }
}
