// Copied into each app.

export const ADD = {
  name: 'add',
  description: 'Adds to the cart.',
  inputSchema: {
    type: 'object',
    properties: { quantity: { type: 'integer', minimum: 1 } },
    required: ['quantity'],
  },
}

/** Both pages offer it. */
export const WHERE = { name: 'where', description: 'Names the page.' }

export const CHECK_OUT = { name: 'check_out', description: 'Goes to the checkout.' }

export const PAY = { name: 'pay', description: 'Pays for the cart.', autoSubmit: true }

export function pay(data) {
  window.payers = [...(window.payers ?? []), data.get('payer')]
  return `paid by ${data.get('payer')}`
}
