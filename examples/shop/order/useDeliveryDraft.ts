import { zodResolver } from '@hookform/resolvers/zod'
import { useLayoutEffect, useRef } from 'react'
import { useForm } from 'react-hook-form'
import { Delivery, DELIVERY_FIELDS } from '../data/model'

/** A form whose fields follow what is saved, except those that hold an edit. */
export function useDeliveryDraft(saved: Delivery, isLocked: boolean) {
  const form = useForm({ resolver: zodResolver(Delivery), defaultValues: Delivery.parse(saved) })
  const before = useRef(saved)

  // With `keepDirtyValues`, a field would still count as edited after its edit was saved.
  useLayoutEffect(() => {
    for (const name of DELIVERY_FIELDS) {
      const isEdited = String(form.getValues(name)).trim() !== String(before.current[name])
      const follows = !isEdited && saved[name] !== before.current[name]
      if (follows || isLocked) form.setValue(name, saved[name], { shouldValidate: isLocked })
    }
    before.current = saved
  }, [form, saved, isLocked])

  return form
}
