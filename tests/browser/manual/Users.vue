<script setup lang="ts">
import { useWebMCP } from '@webmcp/vue/lazy'
import { ref, useTemplateRef } from 'vue'

const users = ref([{ name: 'Ada', email: 'ada@example.com' }])
const draft = ref({ name: '', email: '' })
const error = ref('')
const dialog = useTemplateRef('dialog')

function open() {
  draft.value = { name: '', email: '' }
  error.value = ''
  dialog.value?.showModal()
}

async function save() {
  error.value = ''
  const response = await fetch('/api/users', { method: 'POST', body: JSON.stringify(draft.value) })
  if (!response.ok) return (error.value = await response.text())
  users.value.push(draft.value)
  dialog.value?.close()
}

useWebMCP({ name: 'new_user', description: 'Opens the form for a new user.', execute: open })
</script>

<template>
  <main>
    <table data-webmcp-context="users">
      <thead>
        <tr>
          <th>Name</th>
          <th>Email</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="user in users" :key="user.email">
          <td>{{ user.name }}</td>
          <td>{{ user.email }}</td>
        </tr>
      </tbody>
    </table>
    <button @click="open">New user</button>

    <dialog ref="dialog" aria-label="New user">
      <form
        toolname="add_user"
        tooldescription="Adds a user."
        toolautosubmit
        @submit.prevent="save"
      >
        <label>Name <input v-model="draft.name" required /></label>
        <p>
          <label>Email <input v-model="draft.email" type="email" required /></label>
          <span role="alert">{{ error }}</span>
        </p>
        <button type="button" @click="dialog?.close()">Cancel</button>
        <button>Save</button>
      </form>
    </dialog>
  </main>
</template>
