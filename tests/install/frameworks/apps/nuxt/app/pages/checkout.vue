<script setup>
import { useWebMCP, useWebMCPForm } from '@webmcp/vue'
import { pay, PAY, WHERE } from '../../tools.js'

// An async page, which Suspense swaps in.
await useAsyncData('total', async () => 1)

useWebMCP({ ...WHERE, execute: () => 'checkout' })
const { isSupported } = useWebMCPForm(useTemplateRef('form'), {
  ...PAY,
  execute: pay,
})
</script>

<template>
  <main>
    <form ref="form">
      <p id="support">{{ isSupported ? 'supported' : 'no agent' }}</p>
      <input name="payer" />
      <button>Pay</button>
    </form>
    <NuxtLink to="/">Shop</NuxtLink>
  </main>
</template>
