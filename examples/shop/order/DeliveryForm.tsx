import { zodResolver } from '@hookform/resolvers/zod'
import { useWebMCPHookForm } from '@webmcp/react/react-hook-form'
import { useForm } from 'react-hook-form'
import { Delivery, obstacle, type Order } from '../data/model'
import { useChangeOrder } from '../data/queries'
import { Field } from '../ui/Field'
import { Problem } from '../ui/Problem'
import { about } from './about'

export function DeliveryForm({ order }: { order: Order }) {
  const change = useChangeOrder()
  const unavailable = obstacle(order, 'delivery')
  const form = useForm({
    resolver: zodResolver(Delivery),
    defaultValues: { address: order.address, isUrgent: order.isUrgent },
  })

  // One handler for the person's submit and the agent's.
  const { ref, isExecuting } = useWebMCPHookForm(form, {
    name: 'edit_delivery',
    description: `Sets where order ${order.id} goes, and how urgently.`,
    ...about(order, Delivery),
    unavailable,
    autoSubmit: true,
    execute: (values) => change.mutateAsync({ ...values, order: order.id, action: 'delivery' }),
  })

  return (
    <form ref={ref} className="card">
      <h2>Delivery</h2>
      <Field label="Address" error={form.formState.errors.address}>
        <input {...form.register('address')} readOnly={!!unavailable} />
      </Field>
      <div className="line">
        <label>
          <input type="checkbox" {...form.register('isUrgent')} disabled={!!unavailable} /> Urgent
        </label>
        <button disabled={!!unavailable || isExecuting}>Save</button>
      </div>
      <Problem error={change.error} />
    </form>
  )
}
