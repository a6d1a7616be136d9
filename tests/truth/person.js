/** Runs in the page. The person uses what is on screen and enabled, and the browser's Back. */
export function installPerson() {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)]
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms))
  const dialog = () => all('[role=dialog]').at(-1)
  const button = (root, text) => all('button', root).find((one) => one.textContent === text)
  const isQuestion = (element) => element && button(element, 'Confirm')

  let replies = []
  let consents = []

  const fieldsIn = (root) => all('input:not([type]):read-write', root)

  function typeOver(field, text) {
    field.focus()
    field.select()
    document.execCommand(text ? 'insertText' : 'delete', false, text)
  }

  /** They fill in a form before they submit it, so their submit never carries an agent's mark. */
  function press(control) {
    const { form } = control
    const text = form?.role === 'search' ? 'paid' : 'person'
    if (form) fieldsIn(form).forEach((field) => typeOver(field, text))
    control.click()
  }

  function options(choice) {
    const back = () => history.state.idx > 0 && history.back()
    if (isQuestion(dialog())) return [back]
    const root = dialog() ?? document.querySelector('main')
    const presses = all('a, button:enabled', root).map((control) => () => press(control))
    // Typing that they do not submit. Half of the time it leaves the field empty, and so invalid.
    const draft = Math.round(choice * 1000) % 2 ? 'draft' : ''
    const drafts = fieldsIn(root).map((field) => () => typeOver(field, draft))
    return [back, ...(dialog() ? [] : [back]), ...presses, ...drafts]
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

  let plannedMoves = 0

  function act(choice) {
    const possible = options(choice)
    possible[Math.floor(choice * possible.length)]()
  }

  // None returns a promise: Chromium may collect one that only the protocol waits for.
  window.person = {
    begin(next) {
      replies = next
      consents = []
    },
    move({ after, choice }) {
      if (!after) return void act(choice)
      plannedMoves++
      setTimeout(() => {
        plannedMoves--
        act(choice)
      }, after)
    },
    /** Closes what is open. Once all is done, returns the text of each question they agreed to. */
    finish() {
      if (plannedMoves) return
      if (!dialog()) return consents
      if (!isQuestion(dialog())) button(dialog(), 'Cancel').click()
    },
  }
}
