import { createFormTool, createToolStore } from '@webmcp/core'
import { AWAITING, thanksFor } from '../shared/feedback'
import { preparePage } from '../shared/page'
import { firstTodos, marked, newTodo, unfinished } from '../shared/todos'
import {
  ADD_TODO,
  CLEAR_DONE,
  LIST_TODOS,
  MARK_TODO,
  SEND_FEEDBACK,
  SIGN_IN,
} from '../shared/tools'

await preparePage()

const find = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector))
const addForm = /** @type {HTMLFormElement} */ (find('#add'))

let state = { todos: firstTodos(), isListShown: true, isSignedIn: false }

/** @param {Partial<typeof state>} change */
function setState(change) {
  state = { ...state, ...change }
  render()
}

const addTodo = createToolStore({
  ...ADD_TODO,
  execute({ text }) {
    const todo = newTodo(text)
    setState({ todos: [...state.todos, todo] })
    return todo
  },
})
const listTodos = createToolStore({ ...LIST_TODOS, execute: () => state.todos })
const markTodo = createToolStore({
  ...MARK_TODO,
  execute: ({ id, done }) => setState({ todos: marked(state.todos, id, done) }),
})
const signIn = createToolStore({ ...SIGN_IN, execute: () => setState({ isSignedIn: true }) })
const clearDone = createToolStore({
  ...CLEAR_DONE,
  execute: () => setState({ todos: unfinished(state.todos) }),
})

/** @param {import('../shared/todos').Todo} todo */
function todoItem({ id, text, done }) {
  const box = Object.assign(document.createElement('input'), {
    type: 'checkbox',
    checked: done,
    id: `todo-${id}`,
  })
  box.addEventListener('change', () => markTodo.call({ id, done: box.checked }))
  const item = document.createElement('li')
  item.appendChild(document.createElement('label')).append(box, text)
  return item
}

/** Shows the state, and offers the tools of what it shows. */
function render() {
  const { todos, isListShown, isSignedIn } = state
  const focused = document.activeElement?.id
  find('ul').replaceChildren(...todos.map(todoItem))
  if (focused) document.getElementById(focused)?.focus()
  find('#list').hidden = !isListShown
  find('#account').hidden = !isSignedIn
  find('#toggle-list').textContent = isListShown ? 'Hide list' : 'Show list'
  find('#toggle-account').textContent = isSignedIn ? 'Sign out' : 'Sign in'

  for (const tool of [addTodo, listTodos, markTodo]) tool[isListShown ? 'start' : 'stop']()
  signIn[isSignedIn ? 'stop' : 'start']()
  clearDone[isSignedIn ? 'start' : 'stop']()
}

// `call` takes the agent's path, with or without WebMCP.
addForm.addEventListener('submit', (event) => {
  event.preventDefault()
  addTodo.call(Object.fromEntries(new FormData(addForm)))
  addForm.reset()
})
find('#clear').addEventListener('click', () => clearDone.call())
find('#toggle-list').addEventListener('click', () => setState({ isListShown: !state.isListShown }))
find('#toggle-account').addEventListener('click', () =>
  state.isSignedIn ? setState({ isSignedIn: false }) : signIn.call(),
)
render()

let thanks = ''
createFormTool(/** @type {HTMLFormElement} */ (find('#feedback')), {
  ...SEND_FEEDBACK,
  execute: (data) => (thanks = thanksFor(data)),
}).subscribe(({ isAwaitingUser }) => {
  find('[role=status]').textContent = isAwaitingUser ? AWAITING : thanks
})
