<script setup lang="ts">
import { useWebMCP } from '@webmcp/vue/lazy'
import { ref, shallowRef } from 'vue'
import { firstTodos } from '../shared/todos'
import { SIGN_IN } from '../shared/tools'
import Account from './Account.vue'
import Feedback from './Feedback.vue'
import TodoList from './TodoList.vue'

const todos = shallowRef(firstTodos())
const isListShown = ref(true)
const isSignedIn = ref(false)

function signIn() {
  isSignedIn.value = true
}
useWebMCP({ ...SIGN_IN, enabled: () => !isSignedIn.value, execute: signIn })
</script>

<template>
  <header class="row">
    <h1>To-dos</h1>
    <button @click="isListShown = !isListShown">
      {{ isListShown ? 'Hide list' : 'Show list' }}
    </button>
    <button @click="isSignedIn ? (isSignedIn = false) : signIn()">
      {{ isSignedIn ? 'Sign out' : 'Sign in' }}
    </button>
  </header>
  <TodoList v-if="isListShown" v-model="todos" />
  <Account v-if="isSignedIn" v-model="todos" />
  <Feedback />
</template>
