<script lang="ts">
  import { webmcp, webmcpForm } from '@webmcp/svelte'
  import { z } from 'zod'
  import { BASE, exactly } from '../exactly'
</script>

<section
  use:webmcp={{
    ...BASE,
    inputSchema: { type: 'object', properties: { id: { type: 'integer' } }, required: ['id'] },
    execute({ id }) {
      exactly<number>()(id)
      // @ts-expect-error: a number has no such method.
      id.toUpperCase()
    },
    onStateChange: ({ isRegistered }) => exactly<boolean>()(isRegistered),
  }}
></section>

<section
  use:webmcp={{
    ...BASE,
    inputSchema: z.object({ id: z.string() }),
    execute: ({ id }) => exactly<string>()(id),
  }}
></section>

<form
  use:webmcpForm={{
    ...BASE,
    execute: (data) => exactly<FormData>()(data),
    onStateChange: ({ isAwaitingUser }) => exactly<boolean>()(isAwaitingUser),
  }}
></form>

<form
  toolname="send"
  tooldescription="Sends."
  toolautosubmit
  onsubmit={(event) => event.agentInvoked && event.respondWith(Promise.resolve())}
>
  <input toolparamdescription="The text." />
</form>
