<script>
  import { useWebMCP } from '@webmcp/svelte'

  let { id, load, options } = $props()
  useWebMCP(() => options)
</script>

{await load(id)}
