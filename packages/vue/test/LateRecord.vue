<script setup>
import { useWebMCP } from '@webmcp/vue'

const { id, load } = defineProps(['id', 'load'])
await load()
useWebMCP({
  name: 'rename',
  description: 'Renames the open record.',
  execute: () => `renamed ${id}`,
})
</script>

<template>
  <p>{{ id }}</p>
</template>
