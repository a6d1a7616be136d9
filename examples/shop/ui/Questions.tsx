import { Dialog } from './Dialog'
import { createListStore } from './list-store'

interface Question {
  title: string
  message: string
  answer: (isConfirmed: boolean) => void
}

interface Asking {
  title?: string
  message: string
  signal: AbortSignal
}

const questions = createListStore<Question>()

/** Asks the person. When `signal` aborts, the question goes away and the answer is no. */
export function ask({ title = 'The agent asks', message, signal }: Asking): Promise<boolean> {
  return new Promise((resolve) => {
    const id = questions.add({ title, message, answer })
    function answer(isConfirmed: boolean) {
      questions.remove(id)
      resolve(isConfirmed)
    }
    signal.addEventListener('abort', () => answer(false))
  })
}

export function Questions() {
  const [question] = questions.useItems()
  if (!question) return null
  const { id, title, message, answer } = question

  return (
    <Dialog key={id} title={title} description={message} onClose={() => answer(false)}>
      <div className="actions">
        <button onClick={() => answer(false)}>Cancel</button>
        <button className="danger solid" onClick={() => answer(true)}>
          Confirm
        </button>
      </div>
    </Dialog>
  )
}
