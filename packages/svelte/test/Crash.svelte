<script>
  import { useWebMCP } from '@webmcp/svelte'

  let row = $state({ name: 'a' })
  useWebMCP(() => ({ name: 'tool', description: 'A tool.', execute: () => ((row = null), 'done') }))
</script>

<svelte:boundary>
  {row.name}
  {#snippet failed()}failed{/snippet}
</svelte:boundary>
