import type { InspectedTool } from '@webmcp/core/inspect'
import { element } from './element.js'
import { outcomeOf } from './format.js'
import { sampleArguments } from './sample.js'

export interface Runner {
  node: HTMLElement
  update(tool: InspectedTool): void
}

/** The form that runs one tool. What the developer has typed outlasts changes to the tool. */
export function createRunner(): Runner {
  let tool: InspectedTool
  let prefilled = ''
  let running: AbortController | undefined

  const input = element('textarea', { spellcheck: false })
  const run = element('button', { className: 'primary' }, 'Run')
  const cancel = element('button', { type: 'button', hidden: true }, 'Cancel')
  const output = element('output', {})
  const node = element(
    'form',
    {},
    element('label', {}, 'Arguments', input),
    element('div', { className: 'actions' }, run, cancel),
    output,
  )

  function show(kind: string, text: string) {
    output.className = kind
    output.textContent = text
  }

  function setRunning(controller: AbortController | undefined) {
    running = controller
    if (!controller && cancel.matches(':focus')) run.focus()
    cancel.hidden = !controller
    // A disabled button would drop the keyboard's focus.
    run.ariaDisabled = String(!!controller)
  }

  async function submit() {
    if (running || !tool.call) return
    let args: unknown
    try {
      args = JSON.parse(input.value.trim() || '{}')
    } catch (error) {
      return show('failed', `The arguments are not JSON: ${(error as Error).message}`)
    }

    const controller = new AbortController()
    setRunning(controller)
    show('running', 'Waiting for the answer…')
    const { kind, text } = await outcomeOf(tool.call(args, { signal: controller.signal }))
    show(kind, text)
    setRunning(undefined)
  }

  node.addEventListener('submit', (event) => {
    event.preventDefault()
    void submit()
  })
  input.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
    if (key === 'Enter' && (ctrlKey || metaKey)) void submit()
  })
  cancel.addEventListener('click', () => running?.abort())

  return {
    node,
    update(next) {
      tool = next
      node.hidden = !tool.call && !running
      if (input.value !== prefilled) return
      input.value = prefilled = JSON.stringify(sampleArguments(tool.inputSchema), null, 2)
      input.rows = Math.min(prefilled.split('\n').length, 10)
    },
  }
}
