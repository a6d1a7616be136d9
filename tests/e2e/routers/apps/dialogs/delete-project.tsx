import { Modal } from './modal.tsx'

const deleteProject = (id: string) => {
  document.querySelector('output')!.append(`deleted ${id};`)
  return `deleted ${id}`
}

// #region recipe
import { requireConfirmation, useWebMCP } from '@webmcp/react'
import { useState } from 'react'

export function DeleteProject({ id }: { id: string }) {
  const [question, setQuestion] = useState<{ message: string; answer(isYes: boolean): void }>()
  const confirm = requireConfirmation(`Delete project ${id}?`, {
    ask: ({ message, signal }) =>
      new Promise<boolean>((answer) => {
        setQuestion({ message, answer })
        signal.addEventListener('abort', () => answer(false))
      }).finally(() => setQuestion(undefined)),
  })

  useWebMCP({
    name: 'delete_project',
    description: 'Deletes the open project, once the person agrees.',
    actsOn: id,
    middleware: [confirm],
    execute: () => deleteProject(id),
  })

  if (!question) return null
  return (
    <Modal open title={question.message} onOpenChange={() => question.answer(false)}>
      <button onClick={() => question.answer(false)}>Keep</button>
      <button onClick={() => question.answer(true)}>Delete</button>
    </Modal>
  )
}
// #endregion
