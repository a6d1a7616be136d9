import { zodResolver } from '@hookform/resolvers/zod'
import { createFormTool, requireConfirmation } from '@webmcp/core'
import { useWebMCPAction, useWebMCPForm } from '@webmcp/react'
import { useWebMCPHookForm } from '@webmcp/react/react-hook-form'
import { useWebMCPForm as useVueForm } from '@webmcp/vue'
import { useWebMCPVeeForm } from '@webmcp/vue/vee-validate'
import { useActionState } from 'react'
import { useForm } from 'react-hook-form'
import { useForm as useVeeForm } from 'vee-validate'
import { z } from 'zod'
import { BASE, exactly } from './exactly.js'

declare const form: HTMLFormElement
const execute = () => 'done'
const schema = z.object({
  plan: z.enum(['free', 'team']),
  seats: z.string().transform(Number),
  note: z.string().default(''),
})

createFormTool(form, {
  ...BASE,
  inputSchema: schema,
  fill({ plan, seats, note }) {
    exactly<'free' | 'team'>()(plan)
    exactly<number>()(seats)
    // A default is not filled in.
    exactly<string | undefined>()(note)
  },
  middleware: [requireConfirmation((data) => (exactly<FormData>()(data), 'Sure?'))],
  execute: (_, { submitter }) => submitter?.value,
})

useWebMCPForm({
  ...BASE,
  inputSchema: { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] },
  fill: ({ n }) => exactly<number>()(n),
  execute,
})
useWebMCPForm({ ...BASE, fill: (args) => exactly<Record<string, unknown>>()(args), execute })
useVueForm(form, {
  ...BASE,
  inputSchema: () => schema,
  fill: ({ seats }) => exactly<number>()(seats),
  execute,
})

useWebMCPHookForm(useForm({ resolver: zodResolver(schema) }), {
  ...BASE,
  inputSchema: schema,
  execute: ({ seats }) => (exactly<number>()(seats), { id: 1 }),
  formatOutput: ({ id }) => exactly<number>()(id),
})
// @ts-expect-error The form has no such field.
useWebMCPHookForm(useForm<{ a: string }>(), { ...BASE, execute: ({ b }) => b })

useWebMCPVeeForm(form, useVeeForm<{ email: string }>(), {
  ...BASE,
  description: () => 'A getter.',
  execute: ({ email }) => exactly<string>()(email),
})

declare function save(state: { count: number }, data: FormData): Promise<{ count: number }>
const { action } = useWebMCPAction(save, {
  ...BASE,
  errorOf: ({ count }) => exactly<number>()(count),
})
exactly<number>()(useActionState(action, { count: 0 })[0].count)

const hookForm = useForm<{ plan: string; seats: string; note: string; address: { zip: string } }>()
useWebMCPHookForm(hookForm, {
  ...BASE,
  inputSchema: schema,
  omit: ['note', 'address.zip'],
  fill: ({ seats }) => exactly<number>()(seats),
  execute,
})
// @ts-expect-error The form has no such field.
useWebMCPHookForm(hookForm, { ...BASE, omit: ['nobody'], execute })
// @ts-expect-error The form's values lack a key of the schema.
useWebMCPHookForm(useForm<{ plan: string }>(), { ...BASE, inputSchema: schema, execute })
useWebMCPHookForm(useForm(), { ...BASE, inputSchema: schema, execute })

const veeForm = useVeeForm<{ plan: string; seats: string; note: string }>()
useWebMCPVeeForm(form, veeForm, {
  ...BASE,
  inputSchema: () => schema,
  omit: ['note'],
  fill: ({ seats }) => exactly<number>()(seats),
  execute,
})
// @ts-expect-error The form has no such field.
useWebMCPVeeForm(form, veeForm, { ...BASE, omit: ['nobody'], execute })
useWebMCPVeeForm(form, veeForm, {
  ...BASE,
  // @ts-expect-error The form's values lack a key of the schema.
  inputSchema: { type: 'object', properties: { nobody: { type: 'string' } } },
  execute,
})
