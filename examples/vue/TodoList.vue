<script setup lang="ts">
import { useWebMCP } from '@webmcp/vue/lazy'
import { ref } from 'vue'
import { marked, markedAnswer, newTodo, type Todo } from '../shared/todos'
import { ADD_TODO, LIST_TODOS, MARK_TODO } from '../shared/tools'

const todos = defineModel<Todo[]>({ required: true })
const draft = ref('')

function add(text: string) {
  const todo = newTodo(text)
  todos.value = [...todos.value, todo]
  return todo
}

function mark(id: number, done: boolean) {
  todos.value = marked(todos.value, id, done)
  return markedAnswer(id, done)
}

useWebMCP({ ...ADD_TODO, execute: ({ text }) => add(text) })
useWebMCP({ ...LIST_TODOS, execute: () => todos.value })
useWebMCP({ ...MARK_TODO, execute: ({ id, done }) => mark(id, done) })

function submit() {
  add(draft.value)
  draft.value = ''
}
</script>

<template>
  <section class="card">
    <form class="row" @submit.prevent="submit">
      <input
        v-model="draft"
        aria-label="New to-do"
        placeholder="What needs doing?"
        required
        pattern=".*\S.*"
        maxlength="200"
      />
      <button>Add</button>
    </form>
    <ul>
      <li v-for="{ id, text, done } in todos" :key="id">
        <label><input type="checkbox" :checked="done" @change="mark(id, !done)" />{{ text }}</label>
      </li>
    </ul>
  </section>
</template>
