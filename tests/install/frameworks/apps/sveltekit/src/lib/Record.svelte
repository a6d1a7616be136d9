<script>
  import { useWebMCP } from '@webmcp/svelte'
  import { ACT_ON_RECORD, slowly } from '../../records.js'

  let { record } = $props()
  useWebMCP(() => ({ ...ACT_ON_RECORD, actsOn: record.id, execute: () => `acted on ${record.id}` }))
</script>

<h1>Record {record.id}</h1>
{#each record.rows as row (row)}
  <p>{slowly(row)}</p>
{/each}
