<script>
  import { webmcp } from '@webmcp/svelte'
  import { toolOptions } from './tool.js'

  // A new `row` object makes Svelte build the options again, which an unrelated change would not.
  let { row } = $props()
</script>

<li use:webmcp={toolOptions(row.id)}>{row.id}</li>
