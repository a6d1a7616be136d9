<script setup lang="ts">
import { ACT_ON_RECORD, loadRecord, slowly } from '../records.js'
import { useOpenRecord } from './navigation.js'
// #region recipe
import { useWebMCP } from '@webmcp/vue'

const props = defineProps<{ id: string }>()
const record = await loadRecord(props.id)

useWebMCP({ ...ACT_ON_RECORD, execute: () => `acted on ${record.id}` })
// #endregion
useOpenRecord()
</script>

<template>
  <main>
    <h1>Record {{ record.id }}</h1>
    <p v-for="row in record.rows" :key="row">{{ slowly(row) }}</p>
  </main>
</template>
