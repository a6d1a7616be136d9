import { zodResolver } from '@hookform/resolvers/zod'
import { useWebMCPHookForm } from '@webmcp/react/react-hook-form'
import { useForm } from 'react-hook-form'
import { useNavigate } from 'react-router'
import { z } from 'zod'
import { Item, PRODUCTS, type Customer } from '../data/model'
import { useCreateOrder } from '../data/queries'
import { Field } from '../ui/Field'
import { Problem } from '../ui/Problem'

interface Props {
  customer: Customer
  onCancel: () => void
}

export function ItemStep({ customer, onCancel }: Props) {
  const navigate = useNavigate()
  const create = useCreateOrder()
  const form = useForm({
    resolver: zodResolver(Item),
    defaultValues: { product: PRODUCTS[0], quantity: 1, comment: '' },
  })
  const { errors } = form.formState

  const { ref, isExecuting } = useWebMCPHookForm(form, {
    name: 'place_order',
    description: `Step 2 of a new order: places it for ${customer.customer}, and opens it.`,
    // The agent names the customer again, since the person may have started over with another.
    inputSchema: Item.extend({ customer: z.literal(customer.customer) }),
    annotations: { consequentialHint: true },
    autoSubmit: true,
    execute: (item) =>
      create.mutateAsync(
        { ...customer, ...item },
        { onSuccess: ({ id }) => navigate(`/orders/${id}`) },
      ),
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
      <Problem error={create.error} />
      <div className="actions">
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
        <button className="solid" disabled={isExecuting || create.isSuccess}>
          Place order
        </button>
      </div>
    </form>
  )
}
