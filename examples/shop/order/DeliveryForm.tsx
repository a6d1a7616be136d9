import { useWebMCPHookForm } from '@webmcp/react/react-hook-form'
import { Delivery, obstacle, type Summary } from '../data/model'
import { useChangeOrder } from '../data/mutations'
import { Field } from '../ui/Field'
import { Problem } from '../ui/Problem'
import { useDeliveryDraft } from './useDeliveryDraft'

export function DeliveryForm({ order }: { order: Summary }) {
  const change = useChangeOrder(order.id)
  const unavailable = obstacle(order, 'delivery')
  const form = useDeliveryDraft(order, !!unavailable, change)

  // One handler for the person's submit and the agent's.
  const { ref, isExecuting } = useWebMCPHookForm(form, {
    name: 'edit_delivery',
    description: `Sets where order ${order.id} goes, and how urgently.`,
    inputSchema: Delivery,
    unavailable,
    autoSubmit: true,
    execute: (values) => change.mutateAsync({ ...values, action: 'delivery' }),
  })

  return (
    <form ref={ref} className="card">
      <h2>Delivery</h2>
      <Field label="Address" error={form.formState.errors.address}>
        <input {...form.register('address')} readOnly={!!unavailable} />
      </Field>
      {form.watch('address').trim() !== order.address && (
        <p className="muted">The saved address is {order.address}.</p>
      )}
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
