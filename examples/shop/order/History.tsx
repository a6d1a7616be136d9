import { zodResolver } from '@hookform/resolvers/zod'
import { useWebMCP } from '@webmcp/react'
import { useForm } from 'react-hook-form'
import { Note, type Order } from '../data/model'
import { useChangeOrder } from '../data/queries'
import { Problem } from '../ui/Problem'
import { about } from './about'

export function History({ order }: { order: Order }) {
  const change = useChangeOrder()
  const { register, handleSubmit, reset, formState } = useForm({
    resolver: zodResolver(Note),
    defaultValues: { text: '' },
  })

  // A plain tool, so that an agent's note leaves the person's draft alone.
  useWebMCP({
    name: 'add_note',
    description: `Adds a note to the history of order ${order.id}.`,
    ...about(order, Note),
    execute: (args) => change.mutateAsync({ ...args, action: 'note' }),
  })

  const onSubmit = handleSubmit(({ text }) =>
    change.mutate({ order: order.id, action: 'note', text }, { onSuccess: () => reset() }),
  )

  return (
    <section className="card">
      <h2 id="history">History</h2>
      <ol className="timeline" aria-labelledby="history">
        {order.history.map(({ action, text }, index) => (
          <li key={index} className={action === 'note' ? undefined : 'done'}>
            {text}
          </li>
        ))}
      </ol>
      <form className="inline" onSubmit={onSubmit}>
        <input {...register('text')} aria-label="Note" placeholder="Write a note" />
        <button disabled={change.isPending}>Add</button>
      </form>
      <Problem error={formState.errors.text ?? change.error} />
    </section>
  )
}
