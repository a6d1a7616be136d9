<script setup>
import { useWebMCP } from '@webmcp/vue'
import { ref } from 'vue'
import { WHERE } from '../tools.js'
import Cart from './Cart.vue'
import { useCart } from './cart.js'

const isShown = ref(false)
useWebMCP({ ...WHERE, execute: () => 'before the edit' })
</script>

<template>
  <button @click="isShown = !isShown">Toggle</button>
  <button @click="useCart().$dispose()">Dispose</button>
  <Cart v-if="isShown" />
</template>
