<script setup lang="ts">
import { useWebMCP } from '@webmcp/vue'
import { unfinished, type Todo } from '../shared/todos'
import { CLEAR_DONE } from '../shared/tools'

const todos = defineModel<Todo[]>({ required: true })

function clear() {
  todos.value = unfinished(todos.value)
}
useWebMCP({ ...CLEAR_DONE, execute: clear })
</script>

<template>
  <section class="card">
    <div class="row">Signed in to the demo account <button @click="clear">Clear done</button></div>
  </section>
</template>
