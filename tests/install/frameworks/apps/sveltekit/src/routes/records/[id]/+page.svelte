<script lang="ts">
  import { ACT_ON_RECORD, OPEN_RECORD, slowly, whereNow } from '../../../../records.js'
  // #region recipe
  import { goto } from '$app/navigation'
  import { page } from '$app/state'
  import { useWebMCP } from '@webmcp/svelte'

  let { data }: { data: { record: { id: string; rows: string[] } } } = $props()

  useWebMCP(() => ({
    ...OPEN_RECORD,
    async execute({ id }) {
      await goto(`/records/${id}`)
      if (page.error) throw new Error(`${page.status}: ${page.error.message}`)
      return whereNow(`/records/${id}`)
    },
  }))
  useWebMCP(() => ({
    ...ACT_ON_RECORD,
    actsOn: data.record.id,
    execute: () => `acted on ${data.record.id}`,
  }))
  // #endregion
</script>

<h1>Record {data.record.id}</h1>
{#each data.record.rows as row (row)}
  <p>{slowly(row)}</p>
{/each}
