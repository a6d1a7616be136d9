/**
 * Runs in the page. It notes what the screen shows as each call arrives and as it is answered, from
 * the DOM alone, so that the judge need not take the SDK's word for it.
 */
export function installWitness() {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)]
  const textOf = (selector, root = document) => root.querySelector(selector)?.textContent
  const { now } = Date
  const registered = new Set()
  const called = new WeakSet()
  const said = new Set()
  const records = []
  /** Grows with each move of the person's, and with each call. */
  let events = 0
  let openCalls = 0
  let openRequests = 0
  let typing

  function toolsFor(dialog, order) {
    const buttons = all('button', dialog ?? document.querySelector('main'))
    const button = (text) => buttons.find((each) => each.textContent === text)
    const carriers = buttons
      .map((each) => each.ariaLabel)
      .filter((label) => label?.startsWith('Ship'))
    return [
      !dialog && ['open_order', 'search_orders'],
      button('New order') && 'start_order',
      button('Ask the carriers again') && 'ask_carriers',
      button('Next') && 'enter_customer',
      button('Place order') && 'place_order',
      button('Cancel')?.matches('form :enabled') && 'close_dialog',
      order && ['add_note', 'delete_order', 'edit_delivery', 'mark_paid'],
      carriers.map((label) => label.toLowerCase().replaceAll(' ', '_')),
    ]
      .flat()
      .filter(Boolean)
  }

  function look() {
    const dialog = all('[role=dialog]').at(-1)
    const article = dialog ? null : document.querySelector('article')
    const order = article && {
      id: Number(textOf('h1', article).split(' ')[1]),
      status: textOf('.badge:last-child', article),
      entries: all('li', article).length,
      isOutdated: !!article.querySelector('.notice'),
    }
    return {
      url: location.pathname + location.search,
      title: document.title,
      dialog: dialog ? textOf('h2', dialog) : null,
      order,
      tools: toolsFor(dialog, order),
      registered: [...registered].map((tool) => tool.name),
      isLoading: !!document.querySelector('[data-loading=true]'),
    }
  }

  function watch(tool, input, context) {
    const { name, execute } = tool
    // A host that gives no signal must list a tool until it has read the answer of its last call.
    const mayHaveLeft = !context?.signal && called.has(tool)
    called.add(tool)
    const args = JSON.stringify(input)
    const before = look()
    const arrival = ++events
    const wasAlone = !openCalls++
    // The person's own save may still be under way, and end in a load.
    const wasAtRest = wasAlone && !openRequests
    const answer = execute(input, context)
    Promise.resolve(answer).then(({ content }) => {
      openCalls--
      // The person's last move was to type during this call's fill.
      const { field, text } = typing?.event === events && events === arrival + 1 ? typing : {}
      records.push({
        key: JSON.stringify([name, content.map((block) => block.text)]),
        args,
        time: now(),
        before,
        after: look(),
        isUndisturbed: wasAtRest && events === arrival,
        mayHaveLeft,
        wasTypedInto: !!field,
        isTypingLost: wasAlone && !!field?.isConnected && !field.readOnly && field.value !== text,
      })
    })
    // The very same promise, so that the answer leaves no later than it would have.
    return answer
  }

  const host = document.modelContext
  const register = host?.registerTool.bind(host)
  if (host) {
    host.registerTool = (tool, options) => {
      registered.add(tool)
      options.signal.addEventListener('abort', () => registered.delete(tool))
      return register({ ...tool, execute: (...args) => watch(tool, ...args) }, options)
    }
  }

  const { fetch } = window
  window.fetch = async (...args) => {
    openRequests++
    try {
      const response = await fetch(...args)
      await response.clone().text()
      return response
    } finally {
      openRequests--
    }
  }

  // The person's Back takes effect in a later task, which may fall in the next call.
  addEventListener('popstate', () => events++)

  new MutationObserver(() => {
    for (const { textContent } of all('[role=alert], .notice > *')) said.add(textContent)
  }).observe(document, { childList: true, characterData: true, subtree: true })

  window.witness = {
    notice: () => void events++,
    noticeTyping: (field) => void (typing = { field, text: field.value, event: events }),
    /** Hands over what it has noted since the last time. */
    report() {
      const report = { records: records.splice(0), said: [...said] }
      said.clear()
      return report
    },
  }
}
