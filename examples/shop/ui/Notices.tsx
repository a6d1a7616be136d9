import { createListStore } from './list-store'

type Kind = 'done' | 'failed'

const GOOD_NEWS_MS = 5000
const notices = createListStore<{ text: string; kind: Kind }>()

/** Tells the person, on whichever page they are by now. A failure stays until they dismiss it. */
export function notify(text: string, kind: Kind = 'done') {
  const id = notices.add({ text, kind })
  if (kind === 'done') setTimeout(notices.remove, GOOD_NEWS_MS, id)
}

const LABELS = { done: 'Notices', failed: 'Failures' }

export function Notices({ kind }: { kind: Kind }) {
  const shown = notices.useItems().filter((notice) => notice.kind === kind)
  return (
    <section className={`notices ${kind}`} aria-label={LABELS[kind]} aria-live="polite">
      {shown.map(({ id, text }) => (
        <p key={id} className="notice">
          <span role={kind === 'failed' ? 'alert' : undefined}>{text}</span>
          <button onClick={() => notices.remove(id)}>Dismiss</button>
        </p>
      ))}
    </section>
  )
}
