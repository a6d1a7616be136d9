<script setup>
import { useWebMCP } from '@webmcp/vue'
import { ADD, CHECK_OUT, WHERE } from '../../tools.js'

const router = useRouter()
const count = ref(0)
const { isSupported } = useWebMCP({
  ...ADD,
  execute: ({ quantity }) => void (count.value += quantity),
})
useWebMCP({ ...WHERE, execute: () => 'shop' })
useWebMCP({
  ...CHECK_OUT,
  async execute() {
    await router.push('/checkout')
    return 'left the shop'
  },
})
</script>

<template>
  <main>
    <p id="support">{{ isSupported ? 'supported' : 'no agent' }}</p>
    <output>{{ count }}</output>
    <NuxtLink to="/checkout">Checkout</NuxtLink>
  </main>
</template>
