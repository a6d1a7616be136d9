<script setup lang="ts">
import { useWebMCP } from '@webmcp/vue/lazy'
import { clearedAnswer, unfinished, type Todo } from '../shared/todos'
import { CLEAR_DONE } from '../shared/tools'

const todos = defineModel<Todo[]>({ required: true })

function clear() {
  const answer = clearedAnswer(todos.value)
  todos.value = unfinished(todos.value)
  return answer
}
useWebMCP({ ...CLEAR_DONE, execute: clear })
</script>

<template>
  <section class="card">
    <div class="row">Signed in to the demo account <button @click="clear">Clear done</button></div>
  </section>
</template>
