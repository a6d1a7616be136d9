<script>
  import { attachForm } from '@webmcp/svelte'
  import { untrack } from 'svelte'

  let { id, ...props } = $props()
  const { sdk, app, context, toolsFor } = untrack(() => ({ ...props }))
  const { tool, list, form } = toolsFor(app.log, () => id)
  sdk.useWebMCPContext(() => ({ ...context, value: app.valueOf(id) }))
  sdk.useWebMCP(() => tool)
  sdk.useWebMCPTools(() => list)
</script>

<form {@attach attachForm(() => form)}><input name="city" /><button>Save</button></form>
