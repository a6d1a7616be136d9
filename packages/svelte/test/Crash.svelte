<script>
  import { useWebMCP } from '@webmcp/svelte'

  let { hasBoundary } = $props()
  let row = $state({ name: 'a' })
  useWebMCP(() => ({ name: 'tool', description: 'A tool.', execute: () => ((row = null), 'done') }))
</script>

{#if hasBoundary}
  <svelte:boundary>
    {row.name}
    {#snippet failed()}failed{/snippet}
  </svelte:boundary>
{:else}
  {row.name}
{/if}
