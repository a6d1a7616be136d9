<script>
  import TreeNode from './TreeNode.svelte'

  let nodes = $state.raw([])

  export function show(next) {
    nodes = next
  }
</script>

{#each nodes as node (node.key)}
  <TreeNode {node} />
{/each}
