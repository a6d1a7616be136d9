import { z } from 'zod'

const SCHEMAS = {
  json: () => ({
    type: 'object',
    properties: {
      sku: { type: 'string', description: 'The product code.' },
      quantity: { type: 'integer', minimum: 1 },
      size: { type: 'string', enum: ['s', 'm', 'l'] },
    },
    required: ['sku', 'quantity'],
  }),
  zod: () =>
    z.object({
      sku: z.string().describe('The product code.'),
      quantity: z.int().min(1),
      size: z.enum(['s', 'm', 'l']).optional(),
    }),
}

const inlineSchema = SCHEMAS[new URLSearchParams(location.search).get('schema') ?? 'json']

/** What every subject's component passes on every render: new literals and a new closure. */
export const toolOptions = (id, show) => ({
  name: `tool_${id}`,
  description: 'Adds an item to the cart.',
  inputSchema: inlineSchema(),
  execute({ sku, quantity }) {
    if (sku !== ARGS.sku) show(sku)
    return `Added ${quantity} to cart ${id}.`
  },
})

/** These change nothing. With another `sku`, the call changes its component's state. */
export const ARGS = { sku: 'tee', quantity: 2, size: 'm' }

/** The renders of the components that own tools. */
export const counts = { renders: 0 }

/** The least that a component can do with the raw API. Returns the function that removes the tool. */
export function register(options) {
  const controller = new AbortController()
  document.modelContext?.registerTool(options, { signal: controller.signal })
  return () => controller.abort()
}
