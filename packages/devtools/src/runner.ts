import type { InspectedTool } from '@webmcp/core/inspect'
import { element } from './element.js'
import { isReadOnly, outcomeOf } from './format.js'
import { sampleArguments } from './sample.js'

const OUTDATED = 'The tool now acts on something else. Its earlier answer is under Calls.'

export interface Runner {
  node: HTMLElement
  output: HTMLElement
  update(tool: InspectedTool): void
  /** Takes away the answer that is shown or on its way. */
  forgetAnswer(): void
}

/** Throws what the developer should read. */
function parseArguments(text: string): object {
  let args: unknown
  try {
    args = JSON.parse(text.trim() || '{}')
  } catch (cause) {
    throw new Error(`The arguments are not JSON: ${(cause as Error).message}`, { cause })
  }
  if (args && typeof args === 'object' && !Array.isArray(args)) return args
  const kind = Array.isArray(args) ? 'a list' : `a ${typeof args}`
  throw new Error(
    `The arguments must be a JSON object, as in { "name": "value" }, not ${args === null ? 'null' : kind}.`,
  )
}

/** The form that runs one tool. What the developer has typed outlasts the tool's changes, and its end. */
export function createRunner(): Runner {
  let tool: InspectedTool
  let prefilled = ''
  let running: AbortController | undefined
  let isOutdated = false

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
    // So that the keyboard can scroll a long answer.
    output.tabIndex = 0
  }

  function setRunning(controller: AbortController | undefined) {
    running = controller
    if (!controller && cancel.matches(':focus')) run.focus()
    cancel.hidden = !controller
    // A disabled button would drop the keyboard's focus.
    run.ariaDisabled = String(!!controller || !tool.call)
  }

  async function submit() {
    if (running || !tool.call) return
    let args: object
    try {
      args = parseArguments(input.value)
    } catch (error) {
      return show('failed', (error as Error).message)
    }

    const controller = new AbortController()
    setRunning(controller)
    show('running', 'Waiting for the answer…')
    isOutdated = false
    const answer = tool.call(args, { signal: controller.signal })
    const { kind, text } = await outcomeOf(answer, isReadOnly(tool))
    if (isOutdated) show('idle', OUTDATED)
    else show(kind, text)
    setRunning(undefined)
  }

  node.addEventListener('submit', (event) => {
    event.preventDefault()
    void submit()
  })
  input.addEventListener('keydown', async ({ key, ctrlKey, metaKey }) => {
    if (key !== 'Enter' || !(ctrlKey || metaKey)) return
    // With the focus in a text, the SDK takes the person to be typing, and its question keeps away.
    run.focus()
    await submit()
    if (run.matches(':focus')) input.focus()
  })
  cancel.addEventListener('click', () => running?.abort())

  return {
    node,
    output,
    forgetAnswer() {
      isOutdated = true
      if (output.value && !running) show('idle', OUTDATED)
    },
    update(next) {
      tool = next
      setRunning(running)
      const isEdited = input.value !== prefilled
      node.hidden = !tool.call && !isEdited && !output.value && !node.matches(':focus-within')
      if (isEdited) return
      input.value = prefilled = JSON.stringify(sampleArguments(tool.inputSchema), null, 2)
      input.rows = Math.min(prefilled.split('\n').length, 10)
    },
  }
}
