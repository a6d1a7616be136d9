<script>
  import Offer from './Offer.svelte'

  let { way } = $props()
  let row = $state({ name: 'a' })
  export const set = (next) => (row = next)
</script>

{#if row}
  <Offer {way} options={{ name: 'tool', description: row.name, execute: () => row.name }} />
{/if}
