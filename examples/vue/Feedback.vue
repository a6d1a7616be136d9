<script setup lang="ts">
import { useWebMCPForm } from '@webmcp/vue/lazy'
import { ref, useTemplateRef } from 'vue'
import { AWAITING, reasonOf, thanksFor } from '../shared/feedback'
import { SEND_FEEDBACK } from '../shared/tools'

const status = ref('')
const { isAwaitingUser } = useWebMCPForm(useTemplateRef<HTMLFormElement>('form'), {
  ...SEND_FEEDBACK,
  execute: (data) => (status.value = thanksFor(data)),
  onError: (error) => (status.value = reasonOf(error)),
})
</script>

<template>
  <form ref="form" class="card" @input="status = ''">
    <h2>Feedback</h2>
    <textarea
      name="message"
      aria-label="Message"
      toolparamdescription="What to tell the makers."
      required
    />
    <div class="row">
      <p role="status">{{ isAwaitingUser ? AWAITING : status }}</p>
      <button type="button" data-webmcp-decline :hidden="!isAwaitingUser">Decline</button>
      <button>Send</button>
    </div>
  </form>
</template>
