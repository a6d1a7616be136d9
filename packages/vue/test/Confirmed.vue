<script setup lang="ts">
import { requireConfirmation, WebMCPScope } from '@webmcp/vue'
import { useTemplateRef } from 'vue'

defineProps<{ message: string }>()
const dialog = useTemplateRef('dialog')
let answer: ((agreed: boolean) => void) | undefined

function ask({ signal }: { signal: AbortSignal }) {
  return new Promise<boolean>((resolve) => {
    answer = resolve
    dialog.value?.showModal()
    signal.addEventListener('abort', () => reply(false))
  })
}

function reply(agreed: boolean) {
  dialog.value?.close()
  answer?.(agreed)
}
</script>

<template>
  <WebMCPScope :middleware="[requireConfirmation(message, { ask })]"><slot /></WebMCPScope>
  <dialog ref="dialog" :aria-label="message" @cancel="reply(false)">
    <p>{{ message }}</p>
    <button @click="reply(false)">No</button>
    <button @click="reply(true)">Yes</button>
  </dialog>
</template>
