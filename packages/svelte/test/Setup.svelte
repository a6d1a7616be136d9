<!-- Runs `use` as a component's script. Shows what the function that it returns gives. -->
<script>
  import { untrack } from 'svelte'

  let { use } = $props()
  const text = untrack(() => use())
</script>

{typeof text === 'function' ? text() : ''}
