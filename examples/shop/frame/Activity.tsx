import { observeCalls } from '@webmcp/react/lazy'
import { RequestError } from '../data/http'
import { createListStore } from '../ui/list-store'

const SHOWN = 6
const history = createListStore<{ name: string; status: string; detail: string }>()

// Shows the person what an agent does, in every tool and form.
observeCalls(({ name, args, source, outcome, ran, error }) => {
  // Other errors than the shop's own are worded for the agent.
  const problem = error instanceof RequestError ? error : undefined
  const status = outcome === 'ok' ? 'done' : (problem?.mayBeSaved ?? ran) ? 'unsure' : 'failed'
  const given = [...new URLSearchParams(args as URLSearchParams)].map((pair) => pair.join(': '))
  const detail = problem?.message ?? given.join(' · ')
  // Not at once: React would commit its other pending work too, and outdate the answer as it leaves.
  if (source === 'agent') setTimeout(() => history.add({ name, status, detail }))
})

export function Activity() {
  const deeds = history.useItems().slice(-SHOWN).reverse()
  return (
    <section className="card">
      <h2 id="activity">What the agent did</h2>
      {deeds.length === 0 && (
        <p className="muted">Nothing yet. Play the agent: run open_order in the inspector.</p>
      )}
      {/* Private, or each answer would announce the last one to the agent. */}
      <ol className="timeline" aria-labelledby="activity" aria-live="polite" data-webmcp-private>
        {deeds.map(({ id, name, status, detail }) => (
          <li key={id} className={status}>
            <b>{name.replaceAll('_', ' ')}</b> <small>{status}</small>
            <p className="muted">{detail}</p>
          </li>
        ))}
      </ol>
    </section>
  )
}
