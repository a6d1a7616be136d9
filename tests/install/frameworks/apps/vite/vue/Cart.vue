<script setup>
import { useCart } from './cart.js'

const cart = useCart()
</script>

<template>
  <output>{{ cart.count }}</output>
</template>
