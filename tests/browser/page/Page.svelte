<script>
  import { untrack } from 'svelte'
  import Order from './Order.svelte'

  let props = $props()
  const { sdk, app } = untrack(() => ({ ...props }))
  let id = $state(1)
  app.onRender((next) => (id = next))
</script>

<sdk.WebMCPScope actsOn={sdk.pinned({ order: id })} enabled={id > 0}>
  <Order {...props} {id} />
</sdk.WebMCPScope>
