<script setup>
definePageMeta({
  validate: ({ params }) => params.name !== 'missing',
  middleware({ params }) {
    if (params.name === 'guarded') return navigateTo('/as-is/login')
    if (params.name === 'blocked') return abortNavigation()
  },
})

const { name } = useRoute().params
if (name === 'slow') await useFetch('/api/slow')
</script>

<template>
  <h1>{{ name }}</h1>
</template>
