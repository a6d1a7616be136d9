import { zodResolver } from '@hookform/resolvers/zod'
import { useWebMCP } from '@webmcp/react/lazy'
import { useForm } from 'react-hook-form'
import { Note, type Entry } from '../data/model'
import { useChangeOrder } from '../data/mutations'
import { Problem } from '../ui/Problem'

export function History({ id, history }: { id: number; history: Entry[] }) {
  const change = useChangeOrder(id)
  const { register, handleSubmit, getValues, setValue, formState } = useForm({
    resolver: zodResolver(Note),
    defaultValues: { text: '' },
  })

  // A plain tool, so that an agent's note leaves the person's draft alone.
  useWebMCP({
    name: 'add_note',
    description: `Adds a note to the history of order ${id}.`,
    inputSchema: Note,
    execute: (args) => change.mutateAsync({ ...args, action: 'note' }),
  })

  // The field is free for the next note at once. A note that fails returns to it, if it still is.
  const onSubmit = handleSubmit(async ({ text }) => {
    setValue('text', '')
    await change.mutateAsync({ action: 'note', text }).catch(() => {
      if (!getValues('text')) setValue('text', text)
    })
  })

  return (
    <section className="card">
      <h2 id="history">History</h2>
      <ol className="timeline" aria-labelledby="history">
        {history.map(({ action, text }, index) => (
          <li key={index} className={action === 'note' ? undefined : 'done'}>
            {text}
          </li>
        ))}
      </ol>
      <form className="inline" onSubmit={onSubmit}>
        <input {...register('text')} aria-label="Note" placeholder="Write a note" />
        <button>Add</button>
      </form>
      <Problem error={formState.errors.text} />
      {!change.isSuccess && change.variables?.action === 'note' && (
        <p className="muted">
          {change.isError ? 'The note was' : 'Saving'}: “{change.variables.text}”
        </p>
      )}
      <Problem error={change.error} />
    </section>
  )
}
