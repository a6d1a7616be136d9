/** What every subject's component passes on every render: new literals and a new closure. */
export const toolOptions = (id) => ({
  name: `tool_${id}`,
  description: 'Adds an item to the cart.',
  inputSchema: {
    type: 'object',
    properties: {
      sku: { type: 'string', description: 'The product code.' },
      quantity: { type: 'integer', minimum: 1 },
      size: { type: 'string', enum: ['s', 'm', 'l'] },
    },
    required: ['sku', 'quantity'],
  },
  execute: ({ quantity }) => `Added ${quantity} to cart ${id}.`,
})

export const ARGS = { sku: 'tee', quantity: 2, size: 'm' }

/** The renders of the components that own tools. */
export const counts = { renders: 0 }
