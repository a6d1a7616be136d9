<script>
  import { useWebMCP, useWebMCPPending, webmcp } from '@webmcp/svelte'
  import Offer from './Offer.svelte'
  import Record from './Record.async.svelte'
  import Setup from './Setup.svelte'

  let { way, load, before } = $props()
  let id = $state(1)
  export const show = (next) => (id = next)

  const remove = (id) => ({
    name: 'delete',
    description: 'Deletes it.',
    execute: () => `deleted ${id}`,
  })

  useWebMCP(() => ({
    name: 'open',
    description: 'Opens a record.',
    async execute(args) {
      if (before) await before()
      id = args.id
      return 'opened'
    },
  }))
</script>

{#if way === 'a new boundary'}
  {#key id}
    <svelte:boundary>
      <Record {id} {load} options={remove(id)} />
      {#snippet pending()}loading{/snippet}
    </svelte:boundary>
  {/key}
{:else}
  <svelte:boundary>
    <!-- svelte-ignore const_tag_deprecated -->
    {@const record = await load(id)}
    {#if before}<Setup use={() => useWebMCPPending(() => $effect.pending() > 0)} />{/if}
    {#if way === 'an action'}
      <p use:webmcp={remove(record)}>{record}</p>
    {:else}
      <Offer {way} options={remove(record)} />{record}
    {/if}
    {#snippet pending()}loading{/snippet}
    {#snippet failed()}failed{/snippet}
  </svelte:boundary>
{/if}
