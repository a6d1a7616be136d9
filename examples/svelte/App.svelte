<script lang="ts">
  import { attachTool, useWebMCP } from '@webmcp/svelte/lazy'
  import { clearedAnswer, firstTodos, unfinished } from '../shared/todos'
  import { CLEAR_DONE, SIGN_IN } from '../shared/tools'
  import Feedback from './Feedback.svelte'
  import TodoList from './TodoList.svelte'

  let todos = $state.raw(firstTodos())
  let isListShown = $state(true)
  let isSignedIn = $state(false)

  function signIn() {
    isSignedIn = true
  }
  useWebMCP(() => ({ ...SIGN_IN, enabled: !isSignedIn, execute: signIn }))

  function clear() {
    const answer = clearedAnswer(todos)
    todos = unfinished(todos)
    return answer
  }
</script>

<header class="row">
  <h1>To-dos</h1>
  <button onclick={() => (isListShown = !isListShown)}>
    {isListShown ? 'Hide list' : 'Show list'}
  </button>
  <button onclick={isSignedIn ? () => (isSignedIn = false) : signIn}>
    {isSignedIn ? 'Sign out' : 'Sign in'}
  </button>
</header>
{#if isListShown}
  <TodoList bind:todos />
{/if}
{#if isSignedIn}
  <section class="card" {@attach attachTool(() => ({ ...CLEAR_DONE, execute: clear }))}>
    <div class="row">Signed in to the demo account <button onclick={clear}>Clear done</button></div>
  </section>
{/if}
<Feedback />
