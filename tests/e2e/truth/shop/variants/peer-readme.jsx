// What the shop imports from this SDK, as the README of use-webmcp-tool would have it: a tool lives
// as long as its component, is `enabled` while it can be used, and acts on what that component shows.
import { useWebMCP as usePeer } from 'use-webmcp-tool'
import { z } from 'zod'
import { formHook } from './peer-form.js'

export * from './absent.js'

export function useWebMCP({ inputSchema = z.object({}), unavailable, middleware, ...options }) {
  usePeer({
    ...options,
    inputSchema: z.toJSONSchema(inputSchema, { io: 'input' }),
    enabled: !unavailable,
    async execute(input) {
      for (const confirm of middleware ?? []) await confirm()
      // Drops the record that the agent names, which this tool has not asked for.
      return options.execute(inputSchema.parse(input))
    },
  })
}

export const useWebMCPHookForm = formHook(useWebMCP)

export const requireConfirmation =
  (message, { ask }) =>
  async (signal = new AbortController().signal) => {
    if (!(await ask({ message, signal }))) throw new Error('The person declined.')
  }

export function WebMCPScope({ onClose, children }) {
  const description = 'Closes the dialog.'
  usePeer({ name: 'close_dialog', description, enabled: !!onClose, execute: () => void onClose() })
  return children
}

export function followScreen() {}
export function pinned() {}
