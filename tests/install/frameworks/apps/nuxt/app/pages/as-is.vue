<script setup>
import { offerLinks } from '@webmcp/vue/lazy'

onUnmounted(offerLinks('nav a'))
</script>

<template>
  <nav>
    <NuxtLink
      v-for="name in ['plain', 'guarded', 'blocked', 'missing', 'slow']"
      :key="name"
      :to="`/as-is/${name}`"
    >
      {{ name }}
    </NuxtLink>
  </nav>
  <NuxtPage />
</template>
