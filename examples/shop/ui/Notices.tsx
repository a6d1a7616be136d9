import { createListStore } from './list-store'

type Kind = 'done' | 'failed'

const GOOD_NEWS_MS = 5000
const notices = createListStore<{ text: string; kind: Kind }>()

/** Tells the person, on whichever page they are by now. A failure stays until they dismiss it. */
export function notify(text: string, kind: Kind = 'done') {
  const id = notices.add({ text, kind })
  if (kind === 'done') setTimeout(notices.remove, GOOD_NEWS_MS, id)
}

export function Notices() {
  return (
    <section className="notices" aria-label="Notices" aria-live="polite">
      {notices.useItems().map(({ id, text, kind }) => (
        <p key={id} className={`notice ${kind}`}>
          <span role={kind === 'failed' ? 'alert' : undefined}>{text}</span>
          <button onClick={() => notices.remove(id)}>Dismiss</button>
        </p>
      ))}
    </section>
  )
}
