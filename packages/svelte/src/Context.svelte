<!-- Only a compiled component can have a context of its own. ./scope.ts does the rest. -->
<script>
  import { untrack } from 'svelte'

  let { setup, children } = $props()
  untrack(() => setup())
</script>

{@render children?.()}
