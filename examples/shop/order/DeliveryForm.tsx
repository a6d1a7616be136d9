import { useWebMCPHookForm } from '@webmcp/react/lazy'
import { Delivery, obstacle, type Summary } from '../data/model'
import type { Changing } from '../data/mutations'
import { Button } from '../ui/Button'
import { Field } from '../ui/Field'
import { Problem } from '../ui/Problem'
import type { DeliveryDraft } from './useDeliveryDraft'

interface Props {
  order: Summary
  draft: DeliveryDraft
  change: Changing
}

export function DeliveryForm({ order, draft: { form, discard }, change }: Props) {
  const unavailable = obstacle(order, 'delivery')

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
        <p className="line muted">
          The saved address is {order.address}.
          <button type="button" onClick={discard}>
            Undo
          </button>
        </p>
      )}
      <div className="line">
        <label>
          <input type="checkbox" {...form.register('isUrgent')} disabled={!!unavailable} /> Urgent
        </label>
        <Button disabled={!!unavailable || isExecuting}>Save</Button>
      </div>
      <Problem error={change.error} />
    </form>
  )
}
