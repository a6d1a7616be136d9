import { useWebMCP, useWebMCPForm } from '@webmcp/react'
import { z } from 'zod'
import { BASE, exactly } from './exactly'

export function Tools() {
  const { isRegistered, error } = useWebMCP({
    ...BASE,
    inputSchema: { type: 'object', properties: { id: { type: 'integer' } }, required: ['id'] },
    execute: ({ id }) => exactly<number>()(id),
  })
  exactly<boolean>()(isRegistered)
  exactly<Error | null>()(error)

  useWebMCP({
    ...BASE,
    inputSchema: z.object({ id: z.string() }),
    execute: ({ id }) => exactly<string>()(id),
  })
  useWebMCP<{ id: string }, string>({ ...BASE, execute: ({ id }) => id })
  // @ts-expect-error: the result must be a number.
  useWebMCP({ ...BASE, outputSchema: z.number(), execute: () => 'one' })

  const { ref, isAwaitingUser } = useWebMCPForm({ ...BASE, execute: (data) => data.get('text') })
  exactly<boolean>()(isAwaitingUser)
  return <form ref={ref} />
}

export const byHand = (
  <form
    toolname="send"
    tooldescription="Sends."
    toolautosubmit=""
    onSubmit={({ nativeEvent }) =>
      nativeEvent.agentInvoked && nativeEvent.respondWith(Promise.resolve())
    }
  >
    <input toolparamdescription="The text." />
  </form>
)

// @ts-expect-error: React would drop `true`.
export const dropped = <form toolautosubmit />
