<script>
  import { goto } from '$app/navigation'
  import Record from '$lib/Record.svelte'
  import Spinner from '$lib/Spinner.svelte'
  import { useWebMCP, WebMCPScope } from '@webmcp/svelte'
  import { OPEN_RECORD } from '../../../../records.js'

  let { data } = $props()

  useWebMCP(() => ({
    ...OPEN_RECORD,
    execute: ({ id }) => goto(`/streamed/${id}`).then(() => `opened ${id}`),
  }))
</script>

<!-- A scope, to see it compiled from the package, rendered on the server and hydrated. -->
<WebMCPScope>
  {#await data.record}
    <Spinner />
  {:then record}
    <Record {record} />
  {/await}
</WebMCPScope>
