// What the four apps tell agents. Each schema also types and validates its tool's arguments.
import { requireConfirmation } from '@webmcp/core/lazy'

export const ADD_TODO = {
  name: 'add_todo',
  description: 'Adds a to-do to the list.',
  inputSchema: {
    type: 'object',
    properties: {
      text: {
        type: 'string',
        description: 'What there is to do.',
        pattern: '\\S',
        maxLength: 200,
        examples: ['Water the plants'],
      },
    },
    required: ['text'],
  },
} as const

export const LIST_TODOS = {
  name: 'list_todos',
  description: 'Lists the to-dos with their ids.',
  annotations: { readOnlyHint: true, untrustedContentHint: true },
} as const

export const MARK_TODO = {
  name: 'mark_todo',
  description: 'Marks a to-do as done, or as not done.',
  inputSchema: {
    type: 'object',
    properties: {
      id: { type: 'integer', minimum: 1, description: 'An id from list_todos.' },
      done: { type: 'boolean', examples: [true] },
    },
    required: ['id', 'done'],
  },
} as const

export const SIGN_IN = {
  name: 'sign_in',
  description: 'Signs in to the demo account, which can clear finished to-dos.',
  formatOutput: () => 'Signed in. clear_done is now on offer.',
} as const

export const CLEAR_DONE = {
  name: 'clear_done',
  description: 'Deletes every finished to-do, once the person has agreed.',
  annotations: { consequentialHint: true },
  middleware: [requireConfirmation('Let the agent delete every finished to-do?')],
} as const

export const SEND_FEEDBACK = {
  name: 'send_feedback',
  description: 'Fills in the feedback form, for the person to review and send.',
  resetOnSuccess: true,
} as const
