<script setup lang="ts">
import { useWebMCPForm } from '@webmcp/vue'
import { ref, useTemplateRef } from 'vue'
import { AWAITING, thanksFor } from '../shared/feedback'
import { SEND_FEEDBACK } from '../shared/tools'

const thanks = ref('')
const { isAwaitingUser } = useWebMCPForm(useTemplateRef<HTMLFormElement>('form'), {
  ...SEND_FEEDBACK,
  execute: (data) => (thanks.value = thanksFor(data)),
})
</script>

<template>
  <form ref="form" class="card">
    <h2>Feedback</h2>
    <textarea
      name="message"
      aria-label="Message"
      toolparamdescription="What to tell the makers."
      required
    />
    <div class="row">
      <p role="status">{{ isAwaitingUser ? AWAITING : thanks }}</p>
      <button>Send</button>
    </div>
  </form>
</template>
