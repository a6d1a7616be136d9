<script>
  import Row from './Row.svelte'

  let { ids } = $props()
  let pass = $state(0)

  export const render = () => pass++
</script>

{#each ids as id (id)}
  <Row row={{ id, pass }} />
{/each}
