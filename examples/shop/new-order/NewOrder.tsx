import { useWebMCP } from '@webmcp/react'
import { useState } from 'react'
import type { Customer } from '../data/model'
import { Dialog } from '../ui/Dialog'
import { CustomerStep } from './CustomerStep'
import { ItemStep } from './ItemStep'

export function NewOrder() {
  const [isOpen, setOpen] = useState(false)
  const close = () => setOpen(false)

  useWebMCP({
    name: 'start_order',
    description: 'Opens the form for a new order, which has two steps.',
    execute() {
      setOpen(true)
      return 'The form is open. Go on with enter_customer.'
    },
  })

  return (
    <>
      <button className="solid" onClick={() => setOpen(true)}>
        New order
      </button>
      {isOpen && (
        <Dialog title="New order" description="First the customer, then the goods." onClose={close}>
          <Steps onCancel={close} />
        </Dialog>
      )}
    </>
  )
}

function Steps({ onCancel }: { onCancel: () => void }) {
  const [customer, setCustomer] = useState<Customer>()

  // The dialog holds every other tool back, so an agent needs its own way out.
  useWebMCP({
    name: 'cancel_order',
    description: 'Closes the form for a new order, and discards what it holds.',
    execute() {
      onCancel()
      return 'The form is closed.'
    },
  })

  return customer ? (
    <ItemStep customer={customer} onCancel={onCancel} />
  ) : (
    <CustomerStep onNext={setCustomer} onCancel={onCancel} />
  )
}
