import { useWebMCP } from '@webmcp/vue'
import { type } from 'arktype'
import { computed, ref, shallowRef } from 'vue'
import { z } from 'zod'
import { BASE, exactly } from './exactly'

const { isRegistered, status } = useWebMCP({
  name: ref('tool'),
  description: () => 'A tool.',
  enabled: computed(() => true),
  inputSchema: { type: 'object', properties: { id: { type: 'integer' } }, required: ['id'] },
  execute: ({ id }) => exactly<number>()(id),
})
exactly<boolean>()(isRegistered.value)
exactly<'idle' | 'pending' | 'registered' | 'shadowed' | 'error'>()(status.value)

// Through getters and refs.
const sizes = ref(['s', 'm'])
useWebMCP({
  ...BASE,
  inputSchema: () => ({
    type: 'object',
    properties: { id: { type: 'integer' }, size: { type: 'string', enum: sizes.value } },
    required: ['id'],
  }),
  execute({ id, size }) {
    exactly<number>()(id)
    exactly<string | undefined>()(size)
  },
})
useWebMCP({
  ...BASE,
  inputSchema: computed(() => ({
    type: 'object',
    properties: { id: { type: 'integer' } },
    required: ['id'],
  })),
  execute: ({ id }) => exactly<number>()(id),
})
useWebMCP({
  ...BASE,
  inputSchema: ref({ type: 'object', properties: { id: { type: 'integer' } }, required: ['id'] }),
  execute: ({ id }) => exactly<number>()(id),
})
const schema = z.object({ id: z.string() })
useWebMCP({ ...BASE, inputSchema: schema, execute: ({ id }) => exactly<string>()(id) })
useWebMCP({ ...BASE, inputSchema: () => schema, execute: ({ id }) => exactly<string>()(id) })
useWebMCP({ ...BASE, inputSchema: ref(schema), execute: ({ id }) => exactly<string>()(id) })
useWebMCP({ ...BASE, inputSchema: shallowRef(schema), execute: ({ id }) => exactly<string>()(id) })
useWebMCP({
  ...BASE,
  inputSchema: computed(() => schema),
  execute: ({ id }) => exactly<string>()(id),
})

// An ArkType schema is a function, and no getter.
useWebMCP({
  ...BASE,
  inputSchema: type({ id: 'number' }),
  execute: ({ id }) => exactly<number>()(id),
})

// @ts-expect-error: the result must be a number.
useWebMCP({ ...BASE, outputSchema: () => z.number(), execute: () => 'one' })
// @ts-expect-error: the annotation contradicts the schema.
useWebMCP({ ...BASE, inputSchema: schema, execute: (args: { id: number }) => args.id })
// @ts-expect-error: a name is text.
useWebMCP({ ...BASE, name: ref(1), execute() {} })
