import { useWebMCPHookForm } from '@webmcp/react/react-hook-form'
import { Delivery, obstacle, type Order } from '../data/model'
import { useChangeOrder } from '../data/mutations'
import { Field } from '../ui/Field'
import { Problem } from '../ui/Problem'
import { about } from './about'
import { editsIn, useDeliveryDraft } from './useDeliveryDraft'

export function DeliveryForm({ order }: { order: Order }) {
  const change = useChangeOrder()
  const unavailable = obstacle(order, 'delivery')
  const form = useDeliveryDraft(order, !!unavailable)

  const save = (edits: Partial<Delivery>) =>
    change.mutateAsync({
      ...edits,
      seen: Delivery.parse(order),
      order: order.id,
      action: 'delivery',
    })

  // One handler for the person's submit and the agent's.
  const { ref, isExecuting } = useWebMCPHookForm(form, {
    name: 'edit_delivery',
    description: `Sets where order ${order.id} goes, and how urgently.`,
    ...about(order, Delivery),
    unavailable,
    autoSubmit: true,
    // An agent has named each field, and means them all.
    execute: (values, { source }) => save(source === 'person' ? editsIn(values, order) : values),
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
