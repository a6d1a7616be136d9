import type { InspectedTool } from '@webmcp/core/inspect'
import { element } from './element.js'
import { toText } from './format.js'
import { createRunner } from './runner.js'

const STATUS_LABELS = {
  registered: 'live',
  pending: 'pending',
  shadowed: 'shadowed',
  error: 'failed',
  idle: 'not offered',
}

export interface ToolRow {
  node: HTMLElement
  update(tool: InspectedTool): void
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

/** One tool. Opening it closes the others, and shows its schemas and its runner. */
export function createToolRow(): ToolRow {
  const summary = element('summary', {})
  const schemas = element('div', {})
  const runner = createRunner()
  const body = element('div', { className: 'body' }, runner.node, schemas)
  const node = element('details', { className: 'tool', name: 'tool' }, summary, body)
  let shown: string | undefined

  return {
    node,
    update(tool) {
      runner.update(tool)
      const { key: _, ...content } = tool
      if (shown === (shown = JSON.stringify(content))) return

      const status = STATUS_LABELS[tool.status]
      summary.replaceChildren(
        element('code', { className: 'name' }, tool.name),
        element('span', { className: `badge ${tool.status}` }, status),
        ...hintsOf(tool),
        element('span', { className: 'about' }, tool.title && `${tool.title}: `, tool.description),
        element('span', { className: `reason ${tool.status}`, hidden: !tool.reason }, tool.reason),
      )
      schemas.replaceChildren(
        ...schemaOf('Input schema', tool.inputSchema),
        ...schemaOf('Output schema', tool.outputSchema),
      )
    },
  }
}
