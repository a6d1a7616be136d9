import { zodResolver } from '@hookform/resolvers/zod'
import { useLayoutEffect, useRef } from 'react'
import { useForm } from 'react-hook-form'
import { RequestError } from '../data/http'
import { Delivery, DELIVERY_FIELDS } from '../data/model'
import type { Changing } from '../data/mutations'
import { notify } from '../ui/Notices'

/**
 * `seen` is what the fields' values were based on. It is one of the form's values, since a submit
 * that read it later could pass off old values as based on a newer order.
 */
const Draft = Delivery.extend({ seen: Delivery })

function describeDropped(value: string | boolean) {
  const edit = typeof value === 'string' ? `The address “${value}”` : 'The change of urgency'
  return `${edit} was not saved, since the order has shipped.`
}

export type DeliveryDraft = ReturnType<typeof useDeliveryDraft>

/** A form whose fields follow what is saved, except those that hold an edit. */
export function useDeliveryDraft(saved: Delivery, isLocked: boolean, lastSave: Changing) {
  const defaultValues = Draft.parse({ ...saved, seen: saved })
  const form = useForm({ resolver: zodResolver(Draft), defaultValues })
  const { address, isUrgent } = saved
  const { data, error, variables } = lastSave
  const lastOutcome = useRef<unknown>(undefined)

  // A field that is being filled may hold its old value for a moment. To replace it then would
  // submit a value that nobody entered.
  const typedIn = useRef(new Set<string | undefined>())
  useLayoutEffect(() => {
    typedIn.current.clear()
    return form.subscribe({
      formState: { values: true },
      callback: ({ name, type }) => type === 'change' && typedIn.current.add(name),
    })
  }, [form, variables])

  // With `keepDirtyValues`, a field would still count as edited after its edit was saved.
  useLayoutEffect(() => {
    const saved = { address, isUrgent }
    const outcome = data ?? error
    const hasJustEnded = outcome !== lastOutcome.current
    lastOutcome.current = outcome
    if (hasJustEnded && data) form.setValue('seen', Delivery.parse(variables))
    // The refusal has shown the other edit, so a second Save means to replace it.
    const isWarned = hasJustEnded && error instanceof RequestError && error.status === 409

    for (const name of DELIVERY_FIELDS) {
      const holds = (value: unknown) => String(form.getValues(name)).trim() === String(value)
      const isEdited = typedIn.current.has(name) || !holds(form.getValues('seen')[name])
      if ((isLocked || !isEdited) && !holds(saved[name])) {
        if (isEdited) notify(describeDropped(form.getValues(name)), 'failed')
        form.setValue(name, saved[name], { shouldValidate: isLocked })
      }
      if (holds(saved[name]) || isWarned) form.setValue(`seen.${name}`, saved[name])
    }
  }, [form, address, isUrgent, isLocked, data, error, variables])

  return {
    form,
    /** As of this moment, which may be later than the last render. */
    isUnsaved: () =>
      form.getValues('address').trim() !== address || form.getValues('isUrgent') !== isUrgent,
    discard() {
      typedIn.current.clear()
      form.reset(Draft.parse({ address, isUrgent, seen: { address, isUrgent } }))
    },
  }
}
