import { useWebMCP, WebMCPScope } from '@webmcp/react/lazy'
import { useState } from 'react'
import { useNavigate } from 'react-router'
import { PRODUCTS, type Customer, type Item } from '../data/model'
import { usePlaceOrder } from '../data/mutations'
import { Dialog } from '../ui/Dialog'
import { CustomerStep } from './CustomerStep'
import { ItemStep } from './ItemStep'

export function NewOrder() {
  const [isOpen, setOpen] = useState(false)
  const open = () => setOpen(true)
  // A save that is under way goes on, and a notice tells how it ends.
  const close = () => setOpen(false)

  useWebMCP({ name: 'start_order', description: 'Opens the form for a new order.', execute: open })

  return (
    <>
      <button className="solid" onClick={open}>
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

  function next(entered: Customer) {
    setCustomer(entered)
    setStep(2)
  }

  function back(draft: Item) {
    setItem(draft)
    setStep(1)
  }

  function showOrder({ id }: { id: number }) {
    onClose()
    void navigate(`/orders/${id}`)
  }

  // `onClose` offers close_dialog.
  return (
    <WebMCPScope modal onClose={onClose}>
      {step === 1 ? (
        <CustomerStep draft={customer} onNext={next} onCancel={onClose} />
      ) : (
        <ItemStep
          customer={customer}
          draft={item}
          error={place.error}
          isSaving={place.isPending}
          onPlace={(goods) =>
            place.mutateAsync({ ...customer, ...goods }, { onSuccess: showOrder })
          }
          onBack={back}
          onCancel={onClose}
        />
      )}
    </WebMCPScope>
  )
}
