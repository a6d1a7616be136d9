<script lang="ts">
  import {
    attachForm,
    attachTool,
    defineTool,
    requireConfirmation,
    useWebMCP,
    useWebMCPTools,
    WebMCPScope,
    type Middleware,
    type ToolDefinition,
  } from '@webmcp/svelte'
  import { z } from 'zod'
  import { BASE, exactly } from '../exactly'

  const byId = z.object({ id: z.number() })

  const tool = useWebMCP(() => ({
    ...BASE,
    inputSchema: { type: 'object', properties: { to: { type: 'string' } }, required: ['to'] },
    middleware: [({ args }) => exactly<string>()(args.to)],
    execute: ({ to }) => exactly<string>()(to),
  }))
  exactly<boolean>()(tool.isExecuting)

  // @ts-expect-error The options go in a function.
  useWebMCP({ ...BASE, execute() {} })
  // @ts-expect-error The output schema binds the result.
  useWebMCP(() => ({ ...BASE, outputSchema: byId, execute: () => ({ id: 'one' }) }))
  useWebMCP(() => ({
    ...BASE,
    outputSchema: byId,
    execute: () => 1,
    formatOutput: (id) => ({ id }),
  }))

  const remove = defineTool({
    ...BASE,
    inputSchema: byId,
    execute: ({ id }) => exactly<number>()(id),
  })
  useWebMCP(() => remove)
  useWebMCPTools(() => ['a', 'b'].map((name) => ({ ...remove, name })))
  useWebMCPTools(() => [
    tool.isSupported && remove,
    defineTool({
      ...BASE,
      inputSchema: { type: 'object', properties: { to: { type: 'string' } }, required: ['to'] },
      middleware: [requireConfirmation(({ to }) => (exactly<string>()(to), 'Sure?'))],
      execute: ({ to }) => exactly<string>()(to),
    }),
  ])

  // A wrapper needs no cast.
  const log: Middleware = (_call, next) => next()
  function useLoggedTool<
    Args,
    Result,
    const Input extends object,
    const Output extends object,
    Keys extends keyof ToolDefinition = never,
  >(options: () => ToolDefinition<Args, Result, Input, Output, Keys>) {
    return useWebMCP(() => ({ ...options(), middleware: [log] }))
  }
  useLoggedTool(() => ({ ...BASE, inputSchema: byId, execute: ({ id }) => exactly<number>()(id) }))
</script>

<WebMCPScope enabled={tool.isSupported} modal middleware={[log]}>
  <p
    {@attach attachTool(() => ({
      ...BASE,
      inputSchema: byId,
      execute: ({ id }) => exactly<number>()(id),
      onStateChange: (state) => exactly<boolean>()(state.isRegistered),
    }))}
  ></p>
  <form
    {@attach attachForm(() => ({ ...BASE, execute: (data) => exactly<FormData>()(data) }))}
  ></form>
</WebMCPScope>
