<script>
  import { webmcp } from '@webmcp/svelte'
  import { fromAction } from 'svelte/attachments'

  let { isAttached = false } = $props()
  let sizes = $state(['s'])
  let status = $state('none')
  export const add = (size) => sizes.push(size)

  const options = () => ({
    name: 'tool',
    description: 'A tool.',
    inputSchema: { type: 'object', properties: { size: { enum: sizes } } },
    execute: () => 'done',
    onStateChange: (state) => (status = state.status),
  })
</script>

{#if isAttached}
  <p {@attach fromAction(webmcp, options)}>{status}</p>
{:else}
  <p use:webmcp={options()}>{status}</p>
{/if}
