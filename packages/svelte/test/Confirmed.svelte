<script lang="ts">
  import { requireConfirmation, WebMCPScope } from '@webmcp/svelte'
  import type { Snippet } from 'svelte'

  let { message, children }: { message: string; children: Snippet } = $props()
  let dialog: HTMLDialogElement | undefined
  let answer: ((agreed: boolean) => void) | undefined

  function ask({ signal }: { signal: AbortSignal }) {
    return new Promise<boolean>((resolve) => {
      answer = resolve
      dialog?.showModal()
      signal.addEventListener('abort', () => reply(false))
    })
  }

  function reply(agreed: boolean) {
    dialog?.close()
    answer?.(agreed)
  }
</script>

<WebMCPScope middleware={[requireConfirmation(message, { ask })]}>{@render children()}</WebMCPScope>
<dialog bind:this={dialog} aria-label={message} oncancel={() => reply(false)}>
  <p>{message}</p>
  <button onclick={() => reply(false)}>No</button>
  <button onclick={() => reply(true)}>Yes</button>
</dialog>
