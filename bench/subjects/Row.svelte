<script>
  import { toolOptions } from './tool.js'

  // A new `row` object makes Svelte build the options again, which an unrelated change would not.
  let { row, action } = $props()
  let text = $state()
</script>

<li use:action={toolOptions(row.id, (next) => (text = next))}>{text ?? row.id}</li>
