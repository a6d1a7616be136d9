import { zodResolver } from '@hookform/resolvers/zod'
import { pinned, useWebMCPHookForm } from '@webmcp/react/lazy'
import { useForm } from 'react-hook-form'
import { Item, PRODUCTS, type Customer, type Order } from '../data/model'
import { Button } from '../ui/Button'
import { Field } from '../ui/Field'
import { Problem } from '../ui/Problem'

interface Props {
  customer: Customer
  draft: Item
  error: Error | null
  isSaving: boolean
  onPlace: (item: Item) => Promise<Order>
  onBack: (draft: Item) => void
  onCancel: () => void
}

export function ItemStep({ customer, draft, error, isSaving, onPlace, onBack, onCancel }: Props) {
  const form = useForm({ resolver: zodResolver(Item), defaultValues: draft })
  const { errors } = form.formState

  const { ref, isExecuting } = useWebMCPHookForm(form, {
    name: 'place_order',
    description: `Step 2 of a new order: places it for ${customer.customer}, and opens it.`,
    // The person may have started over with another customer.
    actsOn: pinned({ customer: customer.customer }),
    inputSchema: Item,
    annotations: { consequentialHint: true },
    autoSubmit: true,
    execute: onPlace,
  })

  return (
    <form ref={ref} className="fields">
      <p>
        <b>{customer.customer}</b>, {customer.address}
      </p>
      <Field label="Product" error={errors.product}>
        <select {...form.register('product')} autoFocus>
          {PRODUCTS.map((product) => (
            <option key={product}>{product}</option>
          ))}
        </select>
      </Field>
      <Field label="Quantity" error={errors.quantity}>
        <input type="number" {...form.register('quantity', { valueAsNumber: true })} />
      </Field>
      <Field label="Comment" error={errors.comment}>
        <input {...form.register('comment')} />
      </Field>
      <Problem error={error} />
      <div className="actions">
        <Button type="button" disabled={isSaving} onClick={() => onBack(form.getValues())}>
          Back
        </Button>
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
        <Button className="solid" disabled={isExecuting}>
          Place order
        </Button>
      </div>
    </form>
  )
}
