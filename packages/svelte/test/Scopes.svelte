<script>
  import { WebMCPScope } from '@webmcp/svelte'
  import Offer from './Offer.svelte'

  let { way } = $props()
  let view = $state({ tab: 'a', depth: 0, label: 'outer' })
  export const set = (change) => Object.assign(view, change)

  const tool = (name, answer = name) => ({ name, description: 'A tool.', execute: () => answer })
  const mark = (label) => async (_call, next) => `${label}(${await next()})`
  const slow = () => ({ duration: way === 'outro' ? 60_000 : 0 })
</script>

<WebMCPScope middleware={[mark(view.label)]}>
  {#each ['a', 'b'] as tab (tab)}
    <WebMCPScope enabled={view.tab === tab} middleware={[mark('tab')]}>
      <Offer {way} options={tool(way === 'attachForm' ? `save_${tab}` : 'save', tab)} />
    </WebMCPScope>
  {/each}
</WebMCPScope>
<Offer options={tool('page')} />

{#if view.depth > 0}
  <WebMCPScope modal>
    <p out:slow>Dialog</p>
    <Offer options={tool('outer')} />
    {#if view.depth > 1}
      <WebMCPScope modal><Offer options={tool('inner')} /></WebMCPScope>
    {/if}
  </WebMCPScope>
{/if}
