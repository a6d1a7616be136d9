<script setup>
import { ACT_ON_RECORD, loadRecord, OPEN_RECORD, slowly, whereNow } from '../../../records.js'
// #region recipe
import { useWebMCP } from '@webmcp/vue'

const { params } = useRoute()
const { data: record } = await useAsyncData(`record-${params.id}`, () => loadRecord(`${params.id}`))

useWebMCP({
  ...OPEN_RECORD,
  async execute({ id }) {
    await navigateTo(`/records/${id}`)
    return whereNow(`/records/${id}`)
  },
})
useWebMCP({ ...ACT_ON_RECORD, execute: () => `acted on ${record.value?.id}` })
// #endregion
</script>

<template>
  <main>
    <h1>Record {{ record.id }}</h1>
    <p v-for="row in record.rows" :key="row">{{ slowly(row) }}</p>
  </main>
</template>
