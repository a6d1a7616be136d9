import { useSyncExternalStore } from 'react'
import { Dialog } from './Dialog'

interface Question {
  id: number
  title: string
  message: string
  answer: (isConfirmed: boolean) => void
}

let questions: Question[] = []
let lastId = 0
const listeners = new Set<() => void>()

function show(next: Question[]) {
  questions = next
  listeners.forEach((listener) => listener())
}

function subscribe(listener: () => void) {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/** Asks the person. When `signal` aborts, the question goes away and the answer is no. */
export function ask(title: string, message: string, signal?: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    const id = ++lastId
    function answer(isConfirmed: boolean) {
      show(questions.filter((question) => question.id !== id))
      resolve(isConfirmed)
    }
    signal?.addEventListener('abort', () => answer(false))
    show([...questions, { id, title, message, answer }])
  })
}

export function Questions() {
  const question = useSyncExternalStore(subscribe, () => questions.at(0))
  if (!question) return null
  const { id, title, message, answer } = question

  return (
    <Dialog key={id} title={title} description={message} onClose={() => answer(false)}>
      <div className="actions">
        <button onClick={() => answer(false)}>Cancel</button>
        {/* The second half of a double click was meant for whatever was here before. */}
        <button className="danger solid" onClick={({ detail }) => detail < 2 && answer(true)}>
          Confirm
        </button>
      </div>
    </Dialog>
  )
}
