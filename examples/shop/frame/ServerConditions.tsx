import { useMutation, useQuery } from '@tanstack/react-query'
import { read, write } from '../data/http'
import type { Conditions } from '../data/model'
import { Field } from '../ui/Field'
import { Problem } from '../ui/Problem'

/** The demo's own controls. They have no tool, so an agent cannot change them. */
export function ServerConditions() {
  const first = useQuery({
    queryKey: ['conditions'],
    queryFn: () => read<Conditions>('/conditions'),
  })
  const save = useMutation({
    mutationFn: (wanted: Conditions) => write<Conditions>('/conditions', wanted, { method: 'PUT' }),
  })
  const conditions = save.variables ?? first.data
  if (!conditions) return null
  const { latency, failureRate } = conditions

  return (
    <section className="card">
      <h2>Make the server worse</h2>
      <Field label={`Latency: up to ${latency} ms`}>
        <input
          type="range"
          max={3000}
          step={100}
          value={latency}
          onChange={({ target }) => save.mutate({ latency: target.valueAsNumber, failureRate })}
        />
      </Field>
      <Field label={`Failures: ${Math.round(failureRate * 100)}% of requests`}>
        <input
          type="range"
          max={1}
          step={0.05}
          value={failureRate}
          onChange={({ target }) => save.mutate({ latency, failureRate: target.valueAsNumber })}
        />
      </Field>
      <Problem error={save.error} />
    </section>
  )
}
