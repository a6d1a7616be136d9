<script>
  import { untrack } from 'svelte'

  let props = $props()
  const { sdk, options } = untrack(() => ({ ...props }))
  let element = $state()
  sdk.useWebMCPContext(() => ({ ...options, element }))
</script>

<p bind:this={element}>Shown</p>
