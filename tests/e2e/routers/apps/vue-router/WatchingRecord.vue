<script setup lang="ts">
import { ACT_ON_RECORD, loadRecord, slowly } from '../records.js'
import { useOpenRecord } from './navigation.js'
// #region recipe
import { computedAsync } from '@vueuse/core'
import { useWebMCP, useWebMCPPending } from '@webmcp/vue'
import { ref } from 'vue'

const props = defineProps<{ id: string }>()
const isLoading = ref(false)
const record = computedAsync(() => loadRecord(props.id), undefined, isLoading)

useWebMCPPending(isLoading)
useWebMCP({
  ...ACT_ON_RECORD,
  enabled: () => record.value?.id === props.id,
  execute: () => `acted on ${record.value?.id}`,
})
// #endregion
useOpenRecord()
</script>

<template>
  <main>
    <h1 v-if="record">Record {{ record.id }}</h1>
    <p v-for="row in record?.rows" :key="row">{{ slowly(row) }}</p>
  </main>
</template>
