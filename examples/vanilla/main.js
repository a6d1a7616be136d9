import { createFormTool, createScope, createTool } from '@webmcp/core/lazy'
import { AWAITING, reasonOf, thanksFor } from '../shared/feedback'
import { preparePage } from '../shared/page'
import {
  clearedAnswer,
  firstTodos,
  marked,
  markedAnswer,
  newTodo,
  unfinished,
} from '../shared/todos'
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

/** @param {string} text */
function add(text) {
  const todo = newTodo(text)
  setState({ todos: [...state.todos, todo] })
  return todo
}

/** @param {number} id @param {boolean} done */
function mark(id, done) {
  setState({ todos: marked(state.todos, id, done) })
  return markedAnswer(id, done)
}

function clear() {
  const answer = clearedAnswer(state.todos)
  setState({ todos: unfinished(state.todos) })
  return answer
}

// A scope switches the tools inside it on and off together.
const list = createScope({ enabled: state.isListShown })
const signedOut = createScope({ enabled: !state.isSignedIn })
const account = createScope({ enabled: state.isSignedIn })

createTool({ ...ADD_TODO, scope: list, execute: ({ text }) => add(text) })
createTool({ ...LIST_TODOS, scope: list, execute: () => state.todos })
createTool({ ...MARK_TODO, scope: list, execute: ({ id, done }) => mark(id, done) })
createTool({ ...SIGN_IN, scope: signedOut, execute: () => setState({ isSignedIn: true }) })
createTool({ ...CLEAR_DONE, scope: account, execute: clear })

/** @param {import('../shared/todos').Todo} todo */
function todoItem({ id, text, done }) {
  const box = Object.assign(document.createElement('input'), {
    type: 'checkbox',
    checked: done,
    id: `todo-${id}`,
  })
  box.addEventListener('change', () => mark(id, box.checked))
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

  list.update({ enabled: isListShown })
  signedOut.update({ enabled: !isSignedIn })
  account.update({ enabled: isSignedIn })
}

// A person's clicks reach the same functions as the tools do.
addForm.addEventListener('submit', (event) => {
  event.preventDefault()
  add(String(new FormData(addForm).get('text')))
  addForm.reset()
})
find('#clear').addEventListener('click', clear)
find('#toggle-list').addEventListener('click', () => setState({ isListShown: !state.isListShown }))
find('#toggle-account').addEventListener('click', () => setState({ isSignedIn: !state.isSignedIn }))
render()

const feedbackForm = /** @type {HTMLFormElement} */ (find('#feedback'))
const feedback = createFormTool(feedbackForm, {
  ...SEND_FEEDBACK,
  execute: (data) => setStatus(thanksFor(data)),
  onError: (error) => setStatus(reasonOf(error)),
})
let status = ''

function setStatus(text = status) {
  status = text
  const { isAwaitingUser } = feedback.getSnapshot()
  find('[data-webmcp-decline]').hidden = !isAwaitingUser
  find('[role=status]').textContent = isAwaitingUser ? AWAITING : status
  return status
}
feedback.subscribe(() => setStatus())
feedbackForm.addEventListener('input', () => setStatus(''))
