<script setup lang="ts">
import { useWebMCP } from '@webmcp/vue/lazy'
import { ElMessage, ElMessageBox } from 'element-plus'
import { ref } from 'vue'
import { deleteUser, listUsers } from '../api'
import { ROLES, TEAMS, type User } from '../model'
import UserDialog from './UserDialog.vue'

defineProps<{ id?: string }>()

const users = ref<User[]>([])
const isLoading = ref(false)
const hasFailed = ref(false)
let loading: AbortController | undefined

async function load() {
  loading?.abort()
  const { signal } = (loading = new AbortController())
  isLoading.value = true
  const response = await listUsers(signal).catch(() => {})
  if (signal.aborted) return
  users.value = response?.data ?? []
  hasFailed.value = !response
  isLoading.value = false
}

async function remove(id: number) {
  const user = users.value.find((user) => user.id === id)
  if (!user) throw new Error(`The table has no user ${id}.`)
  await ElMessageBox.confirm(`Delete ${user.name}? This cannot be undone.`, 'Delete user', {
    confirmButtonText: 'Delete',
    type: 'warning',
  }).catch(() => Promise.reject(new Error(`The person chose to keep ${user.name}.`)))
  await deleteUser(id).finally(load)
  ElMessage.success(`${user.name} was deleted.`)
}

/** A cancelled question needs no word, and a failed request has shown its own. */
const onDelete = (id: number) => remove(id).catch(() => {})

useWebMCP({
  name: 'delete_user',
  description: 'Deletes a user of the table, once the person has agreed.',
  inputSchema: { type: 'object', properties: { id: { type: 'integer' } }, required: ['id'] },
  execute: ({ id }) => remove(id),
})

void load()
</script>

<template>
  <header class="heading">
    <div>
      <h1>Users</h1>
      <p>Who can sign in, and what they may do.</p>
    </div>
    <el-button type="primary" tag="router-link" to="/users/new">Add user</el-button>
  </header>

  <el-card shadow="never" body-class="flush">
    <el-table v-loading="isLoading" :data="users" row-key="id" data-webmcp-context="users">
      <el-table-column prop="id" label="ID" width="56" />
      <el-table-column label="Name" min-width="130">
        <template #default="{ row }">
          <router-link :to="`/users/${row.id}`">{{ row.name }}</router-link>
        </template>
      </el-table-column>
      <el-table-column prop="email" label="Email" min-width="180" />
      <el-table-column label="Role" min-width="120">
        <template #default="{ row }">{{ ROLES[(row as User).role] }}</template>
      </el-table-column>
      <el-table-column label="Teams" min-width="110">
        <template #default="{ row }">
          {{ (row as User).teams.map((team) => TEAMS[team]).join(', ') }}
        </template>
      </el-table-column>
      <el-table-column prop="storage" label="Storage (GB)" width="90" align="right" />
      <el-table-column label="Status" width="112">
        <template #default="{ row }">
          <el-tag :type="row.isActive ? 'success' : 'info'" disable-transitions>
            {{ row.isActive ? 'Active' : 'Suspended' }}
          </el-tag>
        </template>
      </el-table-column>
      <el-table-column label="Actions" width="90" fixed="right">
        <template #default="{ row }">
          <el-button link type="danger" @click="onDelete(row.id)">Delete</el-button>
        </template>
      </el-table-column>
      <template #empty>
        <template v-if="hasFailed">
          The users could not be loaded.
          <router-link to="/users" @click="load">Try again</router-link>
        </template>
        <template v-else>{{ isLoading ? 'Loading…' : 'No users yet.' }}</template>
      </template>
    </el-table>
  </el-card>

  <UserDialog v-if="id" :id="id" :key="id" :reload="load" @close="$router.push('/users')" />
</template>
