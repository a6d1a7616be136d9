<script>
  import Row from './Row.svelte'

  let { ids, action } = $props()
  let pass = $state(0)

  export const render = () => pass++
</script>

{#each ids as id (id)}
  <Row row={{ id, pass }} {action} />
{/each}
