import { zodResolver } from '@hookform/resolvers/zod'
import { useWebMCPHookForm } from '@webmcp/react/lazy'
import { useForm } from 'react-hook-form'
import { Customer } from '../data/model'
import { Field } from '../ui/Field'

interface Props {
  draft: Customer
  onNext: (customer: Customer) => void
  onCancel: () => void
}

export function CustomerStep({ draft, onNext, onCancel }: Props) {
  const form = useForm({ resolver: zodResolver(Customer), defaultValues: draft })
  const { errors } = form.formState

  // Without an `inputSchema`, the fields and their labels make one.
  const { ref } = useWebMCPHookForm(form, {
    name: 'enter_customer',
    description: 'Step 1 of a new order: says who orders. Nothing is saved yet.',
    autoSubmit: true,
    execute: onNext,
  })

  return (
    <form ref={ref} className="fields">
      <Field label="Customer" error={errors.customer}>
        <input {...form.register('customer')} autoFocus />
      </Field>
      <Field label="Address" error={errors.address}>
        <input {...form.register('address')} />
      </Field>
      <div className="actions">
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
        <button className="solid">Next</button>
      </div>
    </form>
  )
}
