<script>
  import { webmcp } from '@webmcp/svelte'

  let route = $state('A')
  export const go = (next) => (route = next)

  const tool = (answer) => ({ name: 'tool', description: 'A tool.', execute: () => answer })
  const linger = () => ({ duration: 150 })
</script>

{#if route === 'A'}
  <p out:linger use:webmcp={tool('A')}>A</p>
{:else}
  <p use:webmcp={tool('B')}>B</p>
{/if}
