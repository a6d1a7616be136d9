import { useWebMCP } from '@webmcp/react/lazy'
import { useState, type SyntheticEvent } from 'react'
import { marked, markedAnswer, newTodo, type Todo } from '../shared/todos'
import { ADD_TODO, LIST_TODOS, MARK_TODO } from '../shared/tools'

interface Props {
  todos: Todo[]
  onChange: (todos: Todo[]) => void
}

export function TodoList({ todos, onChange }: Props) {
  const [draft, setDraft] = useState('')

  function add(text: string) {
    const todo = newTodo(text)
    onChange([...todos, todo])
    return todo
  }

  function mark(id: number, done: boolean) {
    onChange(marked(todos, id, done))
    return markedAnswer(id, done)
  }

  useWebMCP({ ...ADD_TODO, execute: ({ text }) => add(text) })
  useWebMCP({ ...LIST_TODOS, execute: () => todos })
  useWebMCP({ ...MARK_TODO, execute: ({ id, done }) => mark(id, done) })

  function submit(event: SyntheticEvent) {
    event.preventDefault()
    add(draft)
    setDraft('')
  }

  return (
    <section className="card">
      <form className="row" onSubmit={submit}>
        <input
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          aria-label="New to-do"
          placeholder="What needs doing?"
          required
          pattern=".*\S.*"
          maxLength={200}
        />
        <button>Add</button>
      </form>
      <ul>
        {todos.map(({ id, text, done }) => (
          <li key={id}>
            <label>
              <input type="checkbox" checked={done} onChange={() => mark(id, !done)} />
              {text}
            </label>
          </li>
        ))}
      </ul>
    </section>
  )
}
