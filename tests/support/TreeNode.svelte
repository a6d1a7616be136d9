<script>
  import { useWebMCPPending, useWebMCPTools, WebMCPScope } from '@webmcp/svelte'
  import { getContext, untrack } from 'svelte'
  // oxlint-disable-next-line import/no-cycle -- A tree's node renders its children.
  import TreeNode from './TreeNode.svelte'

  let { node } = $props()
  const useWebMCP = getContext('useWebMCP')
  const kind = untrack(() => node.kind)
  if (kind === 'tool') useWebMCP(() => node.value)
  if (kind === 'list') useWebMCPTools(() => node.value)
  if (kind === 'pending') useWebMCPPending(() => node.value)
</script>

{#if kind === 'scope'}
  <WebMCPScope {...node.value}>
    {#each node.children as child (child.key)}
      <TreeNode node={child} />
    {/each}
  </WebMCPScope>
{/if}
