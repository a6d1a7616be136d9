<!-- Offers a tool in one of the adapter's ways. -->
<script>
  import { attachForm, attachTool, useWebMCP, useWebMCPTools, webmcp } from '@webmcp/svelte'
  import Setup from './Setup.svelte'

  let { way = 'useWebMCP', options } = $props()
</script>

{#if way === 'useWebMCP'}
  <Setup use={() => useWebMCP(() => options)} />
{:else if way === 'useWebMCPTools'}
  <Setup use={() => useWebMCPTools(() => [options])} />
{:else if way === 'attachTool'}
  <span {@attach attachTool(() => options)}></span>
{:else if way === 'attachForm'}
  <form {@attach attachForm(() => ({ ...options, autoSubmit: true }))}>
    <button aria-label="Send"></button>
  </form>
{:else}
  <span use:webmcp={options}></span>
{/if}
