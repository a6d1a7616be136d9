export interface Todo {
  id: number
  text: string
  done: boolean
}

let lastId = 0

export const newTodo = (text: string): Todo => ({ id: ++lastId, text: text.trim(), done: false })

export const firstTodos = (): Todo[] => [
  { ...newTodo('Open the example'), done: true },
  newTodo('Run add_todo in the inspector'),
]

/** Throws for an unknown id. The agent gets the message as an error result. */
export function marked(todos: Todo[], id: number, done: boolean): Todo[] {
  if (!todos.some((todo) => todo.id === id)) throw new Error(`There is no to-do with id ${id}.`)
  return todos.map((todo) => (todo.id === id ? { ...todo, done } : todo))
}

export const markedAnswer = (id: number, done: boolean): string =>
  `To-do ${id} is ${done ? 'done' : 'not done'}.`

export const clearedAnswer = (before: Todo[]): string =>
  `Finished to-dos deleted: ${before.filter((todo) => todo.done).length}.`

export const unfinished = (todos: Todo[]): Todo[] => todos.filter((todo) => !todo.done)
