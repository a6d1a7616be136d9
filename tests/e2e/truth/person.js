/**
 * Runs in the page. The person uses what is on screen and enabled, and the browser's Back.
 * `window.habits` has what they know of the app. ./tab.js times their moves, since a page that loads
 * anew forgets its timers, and a hidden one delays them.
 */
export function installPerson() {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)]
  const { habits } = window
  const fieldsIn = (root) => all(`${habits.textFields}:read-write`, root)
  const newText = () => `person-${Math.round(performance.timeOrigin + performance.now()) % 1e7}`
  let isActing = false

  function act(move) {
    window.witness?.notice()
    isActing = true
    move()
    isActing = false
  }

  function typeOver(field, text) {
    field.focus()
    field.select()
    document.execCommand(text ? 'insertText' : 'delete', false, text)
  }

  /** They fill in a form before they submit it, so their submit never carries an agent's mark. */
  function press(control) {
    const form = habits.formOf(control)
    const text = form?.role === 'search' ? 'paid' : newText()
    if (form) fieldsIn(form).forEach((field) => typeOver(field, text))
    control.click()
  }

  function options(choice) {
    // Unlike `history.back()`, two of these in quick succession cannot leave the app.
    const back = () => navigation.canGoBack && navigation.back().committed.catch(() => {})
    if (habits.question()) return [back]
    const dialog = habits.dialog()
    const root = dialog ?? document.querySelector('main')
    if (!root) return [back]
    const controls = all('a, button:enabled:not([aria-disabled=true])', root).filter(
      habits.mayPress,
    )
    const presses = controls.map((control) => () => press(control))
    // Typing that they do not submit. Half of the time it leaves the field empty, and so invalid.
    const draft = Math.round(choice * 1000) % 2 ? 'draft' : ''
    const drafts = fieldsIn(root).map((field) => () => typeOver(field, draft))
    return [back, ...(dialog ? [] : [back]), ...presses, ...drafts, ...(habits.moves?.(root) ?? [])]
  }

  let lastQuestion
  function noticeQuestion() {
    const question = habits.question()
    if (question && question !== lastQuestion) void window.onQuestion()
    lastQuestion = question
  }
  const changes = {
    childList: true,
    subtree: true,
    attributeFilter: ['data-webmcp-active', 'style'],
  }
  new MutationObserver(noticeQuestion).observe(document, changes)
  for (const target of [window, document.modelContext]) {
    target?.addEventListener('toolactivated', () => queueMicrotask(noticeQuestion))
  }

  /** The key comes later. If the question has gone by then, a press would be a deed of their own. */
  function aimAt(control) {
    control.focus()
    const holdBack = (event) => habits.question() || event.preventDefault()
    control.addEventListener('keydown', holdBack, { once: true })
  }

  /** They go on typing at the end of what the agent has just entered. */
  function typeInto(field) {
    if (!field.isConnected || !field.matches(':read-write')) return
    act(() => {
      field.focus()
      field.setSelectionRange(field.value.length, field.value.length)
      document.execCommand('insertText', false, ` typed-${newText().slice(-3)}`)
    })
    window.witness?.noticeTyping(field)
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
  let olds
  let isTyping = false
  function onInput({ target: field }) {
    if (isActing || !fill) return
    const { kind, delay } = fill
    if (kind === 'type' ? field.type !== 'text' : !olds.has(field) || fill.skips-- > 0) return
    fill = undefined
    if (kind === 'reset') return queueMicrotask(() => reset(field, olds.get(field)))
    isTyping = true
    const moment = delay < 0.5 ? Promise.resolve() : window.sleep((delay - 0.5) * 20)
    void moment.then(() => typeInto(field)).finally(() => (isTyping = false))
  }
  addEventListener('input', onInput, true)

  window.person = {
    move(choice) {
      const possible = options(choice)
      act(possible[Math.floor(choice * possible.length)])
    },
    /** Names the way from here to another record. Each of its steps is then taken with `step`. */
    findWay: () => habits.wayToAnotherRecord(),
    /** Returns whether the step's control was there. The last step only waits for the record. */
    step({ way, at, choice }) {
      const steps = habits.steps(way, choice)
      const control = steps[at]()
      if (control && at < steps.length - 1) act(() => press(control))
      return !!control
    },
    /** Returns true if a real key is to press what has the focus. */
    reply(isYes) {
      const question = habits.question()
      if (!question) return
      // Not by the return value, which is lost if the page leaves meanwhile.
      if (isYes) void window.onConsent(question.textContent)
      const control = habits.replyTo(question, isYes)
      if (habits.needsRealPress) aimAt(control)
      else control.click()
      return habits.needsRealPress
    },
    meddleInFill({ kind, delay, choice }) {
      fill = { kind, delay, skips: Math.floor(choice * 2) }
      olds = new Map(all('input, select, textarea').map((field) => [field, field.value]))
    },
    /** Closes what is open. Returns true once all is done. */
    finish() {
      fill = undefined
      if (isTyping || habits.question()) return false
      const dialog = habits.dialog()
      const cancel = dialog && all('button', dialog).find((one) => /Cancel/.test(one.textContent))
      if (cancel) act(() => cancel.click())
      else habits.tidy?.()
      return !cancel
    },
  }
}
