<script lang="ts">
  import { useWebMCP } from '@webmcp/svelte/lazy'
  import { marked, markedAnswer, newTodo, type Todo } from '../shared/todos'
  import { ADD_TODO, LIST_TODOS, MARK_TODO } from '../shared/tools'

  let { todos = $bindable() }: { todos: Todo[] } = $props()
  let draft = $state('')

  function add(text: string) {
    const todo = newTodo(text)
    todos = [...todos, todo]
    return todo
  }

  function mark(id: number, done: boolean) {
    todos = marked(todos, id, done)
    return markedAnswer(id, done)
  }

  useWebMCP(() => ({ ...ADD_TODO, execute: ({ text }) => add(text) }))
  useWebMCP(() => ({ ...LIST_TODOS, execute: () => todos }))
  useWebMCP(() => ({ ...MARK_TODO, execute: ({ id, done }) => mark(id, done) }))

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    add(draft)
    draft = ''
  }
</script>

<section class="card">
  <form class="row" {onsubmit}>
    <input
      bind:value={draft}
      aria-label="New to-do"
      placeholder="What needs doing?"
      required
      pattern=".*\S.*"
      maxlength="200"
    />
    <button>Add</button>
  </form>
  <ul>
    {#each todos as { id, text, done } (id)}
      <li>
        <label>
          <input type="checkbox" checked={done} onchange={() => mark(id, !done)} />{text}
        </label>
      </li>
    {/each}
  </ul>
</section>
