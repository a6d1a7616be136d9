<script>
  import { WebMCPScope, webmcp, webmcpForm } from '@webmcp/svelte'

  const tool = (name) => ({ name, description: 'A tool.', execute() {} })
  let isOpen = $state(false)
  let dialog = $state()
  $effect(() => dialog?.showModal())
</script>

<p use:webmcp={{ ...tool('open'), execute: () => (isOpen = true) }}>Page</p>
{#if isOpen}
  <dialog bind:this={dialog}>
    <WebMCPScope modal onClose={() => (isOpen = false)} />
    <form use:webmcpForm={tool('edit')}><input name="city" /></form>
  </dialog>
{/if}
