import type { InspectedCall, InspectedTool } from '@webmcp/core/inspect'
import { element } from './element.js'
import { describeForm } from './form-view.js'
import { argumentsText, isReadOnly, outcomeOf, SOURCE_LABELS, toText } from './format.js'
import { highlightFrom } from './highlight.js'
import { createRunner } from './runner.js'
import { showWait } from './wait.js'

const STATUS_LABELS = {
  registered: 'live',
  pending: 'pending',
  shadowed: 'shadowed',
  error: 'failed',
  idle: 'not offered',
  held: 'held back',
  unavailable: 'unavailable',
  gone: 'gone',
}

export interface ToolRow {
  node: HTMLDetailsElement
  update(tool: InspectedTool): void
  /** Keeps what the row shows, for a tool that has left. */
  markGone(): void
  showLastCall(call: InspectedCall): void
}

type Standing = [status: keyof typeof STATUS_LABELS, reason: string | undefined]

function standingOf({ status, reason, heldBackBy, unavailable }: InspectedTool): Standing {
  if (heldBackBy) return ['held', reason]
  if (unavailable) return ['unavailable', `A call is refused: ${unavailable}`]
  return [status, reason]
}

function hintsOf({ annotations = {} }: InspectedTool) {
  return Object.entries(annotations)
    .filter(([, value]) => value)
    .map(([key, value]) => (value === true ? key : `${key}: ${toText(value)}`))
    .map((hint) => element('span', { className: 'hint' }, hint))
}

function schemaOf(label: string, schema: object | undefined) {
  if (!schema) return []
  const text = element('pre', { tabIndex: 0 }, toText(schema))
  return [element('details', { className: 'schema' }, element('summary', {}, label), text)]
}

/** Replaces the children only if their text differs, which keeps the focus and what is unfolded. */
function fill(parent: HTMLElement, children: HTMLElement[]) {
  const text = children.map((child) => child.textContent).join('')
  if (text !== parent.textContent) parent.replaceChildren(...children)
}

/** One tool. Opening it closes the others, and shows its schemas and its runner. */
export function createToolRow(): ToolRow {
  const summary = element('summary', {})
  const schemas = element('div', {})
  const lastCall = element('div', { className: 'last' })
  const form = element('div', { className: 'form' })
  const runner = createRunner()
  const body = element('div', { className: 'body' }, form, runner.node, lastCall, schemas)
  const node = element('details', { className: 'tool', name: 'tool' }, summary, body)
  let shown: InspectedTool
  /** Outlasts its tool, which Chromium 150 lists for a moment longer, as if it were another script's. */
  let subject: unknown

  highlightFrom(summary, () => shown.elements?.() ?? [])

  // Only while the row is open, since it reads the whole form.
  const showForm = () => node.open && fill(form, describeForm(shown.form?.()))
  node.addEventListener('toggle', showForm)

  const actsOnAnother = (tool: InspectedTool) =>
    tool.subject ? tool.subject !== subject : tool.description !== shown.description

  function show(tool: InspectedTool, [status, reason]: Standing) {
    shown = tool
    runner.update(tool)
    showForm()
    fill(summary, [
      element('code', { className: 'name' }, tool.name),
      element('span', { className: `badge ${status}` }, STATUS_LABELS[status]),
      ...hintsOf(tool),
      element('span', { className: 'about' }, tool.title && `${tool.title}: `, tool.description),
      element('span', { className: `reason ${status}`, hidden: !reason }, reason),
    ])
    fill(schemas, [
      ...schemaOf('Input schema', tool.inputSchema),
      ...schemaOf('Output schema', tool.outputSchema),
    ])
  }

  return {
    node,
    update(tool) {
      // One record's answer would be read as the next one's.
      if (shown && actsOnAnother(tool)) {
        runner.forgetAnswer()
        lastCall.replaceChildren()
      }
      subject = tool.subject ?? subject
      show(tool, standingOf(tool))
    },
    markGone: () =>
      show({ ...shown, call: undefined, elements: undefined, form: undefined }, [
        'gone',
        'It has left the page.',
      ]),
    showLastCall(call) {
      if (call.source === 'inspector') {
        // The runner shows this one.
        showWait(call, runner.output)
        return lastCall.replaceChildren()
      }
      const answer = element('pre', { tabIndex: 0, className: 'running' }, 'No answer yet.')
      lastCall.replaceChildren(
        element('h3', {}, `Last call (${SOURCE_LABELS[call.source]})`),
        element('pre', { tabIndex: 0 }, argumentsText(call)),
        answer,
      )
      showWait(call, answer)
      void outcomeOf(call.answer, isReadOnly(shown)).then(({ kind, text }) => {
        answer.className = kind
        answer.textContent = text
      })
    },
  }
}
