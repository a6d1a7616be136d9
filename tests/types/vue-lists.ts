import {
  defineTool,
  requireConfirmation,
  useWebMCP,
  useWebMCPPending,
  useWebMCPTools,
  WebMCPScope,
  withTimeout,
  type AnyTool,
  type Middleware,
  type ToolDefinition,
} from '@webmcp/vue'
import { computed, h, ref } from 'vue'
import { z } from 'zod'
import { BASE, exactly } from './exactly'

const byId = z.object({ id: z.number() })
const user = ref<{ isAdmin: boolean }>()

const remove = defineTool({
  name: ref('remove'),
  description: () => 'Removes it.',
  enabled: () => user.value?.isAdmin,
  unavailable: () => !user.value && 'Sign in first.',
  actsOn: () => user.value,
  inputSchema: () => byId,
  middleware: [
    withTimeout(1000),
    requireConfirmation(({ id }) => (exactly<number>()(id), 'Sure?')),
  ],
  execute: ({ id }) => exactly<number>()(id),
})
const rename = defineTool({
  ...BASE,
  inputSchema: { type: 'object', properties: { to: { type: 'string' } }, required: ['to'] },
  execute: ({ to }) => exactly<string>()(to),
})

useWebMCP(remove)
useWebMCPTools([remove, rename])
useWebMCPTools(() => [user.value && remove, rename])
useWebMCPTools(computed(() => user.value && [remove, rename]))
useWebMCPTools(() => ['a', 'b'].map((name) => ({ ...rename, name })))

// Entries that are written in place keep their own types.
useWebMCPTools([
  defineTool({
    ...BASE,
    inputSchema: byId,
    execute: ({ id }) => id,
    formatOutput: (id) => id.toFixed(),
  }),
  { ...BASE, inputSchema: () => byId, execute: ({ id }) => exactly<number>()(id) },
  { ...BASE, inputSchema: byId, execute: ({ id }) => exactly<number>()(id) },
  {
    ...BASE,
    inputSchema: { type: 'object', properties: { to: { type: 'string' } }, required: ['to'] },
    execute: ({ to }) => exactly<string>()(to),
  },
])
// Inside a function, TypeScript needs `defineTool` for that.
useWebMCPTools(() => [
  defineTool({ ...BASE, inputSchema: byId, execute: ({ id }) => exactly<number>()(id) }),
  rename,
])
useWebMCPTools(() => [{ ...BASE, execute: (args) => exactly<unknown>()(args.id) }])
// @ts-expect-error An entry needs `execute`.
useWebMCPTools([BASE])
// @ts-expect-error The schema says that `id` is a number.
defineTool({ ...BASE, inputSchema: byId, execute: ({ id }) => id.toUpperCase() })

// Wrappers need no cast.
const log: Middleware = (_call, next) => next()
function useLoggedTool<
  Args,
  Result,
  const Input extends object,
  const Output extends object,
  Keys extends keyof ToolDefinition = never,
>(tool: ToolDefinition<Args, Result, Input, Output, Keys>) {
  return useWebMCP({
    ...tool,
    middleware: [log, ...(tool.middleware ?? [])],
  })
}
useLoggedTool({ ...BASE, inputSchema: byId, execute: ({ id }) => exactly<number>()(id) })

const forAdmins = <Tool extends AnyTool>(tool: Tool) => ({
  ...tool,
  enabled: () => user.value?.isAdmin,
})
useWebMCPTools([remove, rename].map(forAdmins))

const useAny = (tool: AnyTool) => useWebMCP(tool)
useAny(remove)

useWebMCPPending(ref(false))
useWebMCPPending(() => user.value?.isAdmin)
// @ts-expect-error A promise is always true. That is for `waitForToolsUntil`.
useWebMCPPending(Promise.resolve())

h(WebMCPScope, { enabled: user.value?.isAdmin, modal: true, middleware: [log] })
// @ts-expect-error A list is needed.
h(WebMCPScope, { middleware: log })
