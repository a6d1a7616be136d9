import { useWebMCP } from '@webmcp/react/lazy'
import { useState } from 'react'
import { clearedAnswer, firstTodos, unfinished } from '../shared/todos'
import { SIGN_IN } from '../shared/tools'
import { Account } from './Account'
import { Feedback } from './Feedback'
import { TodoList } from './TodoList'

const FIRST_TODOS = firstTodos()

export function App() {
  const [todos, setTodos] = useState(FIRST_TODOS)
  const [isListShown, setListShown] = useState(true)
  const [isSignedIn, setSignedIn] = useState(false)

  const signIn = () => setSignedIn(true)
  useWebMCP({ ...SIGN_IN, enabled: !isSignedIn, execute: signIn })

  function clear() {
    setTodos(unfinished(todos))
    return clearedAnswer(todos)
  }

  return (
    <>
      <header className="row">
        <h1>To-dos</h1>
        <button onClick={() => setListShown(!isListShown)}>
          {isListShown ? 'Hide list' : 'Show list'}
        </button>
        <button onClick={isSignedIn ? () => setSignedIn(false) : signIn}>
          {isSignedIn ? 'Sign out' : 'Sign in'}
        </button>
      </header>
      {isListShown && <TodoList todos={todos} onChange={setTodos} />}
      {isSignedIn && <Account onClear={clear} />}
      <Feedback />
    </>
  )
}
