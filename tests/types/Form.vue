<script setup lang="ts">
import { useWebMCPForm } from '@webmcp/vue'
import { useTemplateRef } from 'vue'
import { BASE, exactly } from './exactly'

const { isAwaitingUser } = useWebMCPForm(useTemplateRef('form'), {
  ...BASE,
  autoSubmit: () => true,
  execute: (data) => exactly<FormData>()(data),
})
exactly<boolean>()(isAwaitingUser.value)
const answer = Promise.resolve('sent')
</script>

<template>
  <form ref="form"></form>
  <form
    toolname="send"
    tooldescription="Sends."
    toolautosubmit
    @submit.prevent="$event.agentInvoked && $event.respondWith(answer)"
  >
    <input toolparamdescription="The text." />
  </form>
  <!-- @vue-expect-error -->
  <form :toolname="1"></form>
</template>
