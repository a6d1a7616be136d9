import { useWebMCP } from '@webmcp/react'
import { useState } from 'react'
import { useNavigate } from 'react-router'
import { PRODUCTS, type Customer, type Item } from '../data/model'
import { isPlacingOrder, usePlaceOrder } from '../data/mutations'
import { Dialog } from '../ui/Dialog'
import { CustomerStep } from './CustomerStep'
import { ItemStep } from './ItemStep'

export function NewOrder() {
  const [isOpen, setOpen] = useState(false)
  // Closing would not stop the request, and would hide how it ends.
  const close = () => isPlacingOrder() || setOpen(false)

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
          <Steps onClose={close} />
        </Dialog>
      )}
    </>
  )
}

function Steps({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate()
  const place = usePlaceOrder()
  const [step, setStep] = useState(1)
  const [customer, setCustomer] = useState<Customer>({ customer: '', address: '' })
  const [item, setItem] = useState<Item>({ product: PRODUCTS[0], quantity: 1, comment: '' })

  // The dialog holds every other tool back, so an agent needs its own way out.
  useWebMCP({
    name: 'cancel_order',
    description: 'Closes the form for a new order, and discards what it holds.',
    execute() {
      if (isPlacingOrder()) throw new Error('The order is being placed, which cannot be stopped.')
      onClose()
      return `The form is closed.${place.isIdle ? '' : ' An earlier try may have placed the order.'}`
    },
  })

  function next(entered: Customer) {
    setCustomer(entered)
    setStep(2)
  }

  function back(draft: Item) {
    setItem(draft)
    setStep(1)
  }

  function open({ id }: { id: number }) {
    onClose()
    void navigate(`/orders/${id}`)
  }

  return step === 1 ? (
    <CustomerStep draft={customer} onNext={next} onCancel={onClose} />
  ) : (
    <ItemStep
      customer={customer}
      draft={item}
      error={place.error}
      isSaving={place.isPending}
      onPlace={(details) => place.mutateAsync(details, { onSuccess: open })}
      onBack={back}
      onCancel={onClose}
    />
  )
}
