<script>
  import { webmcp, webmcpForm } from '@webmcp/svelte'

  let { tool, form } = $props()
</script>

<form use:webmcp={tool} use:webmcpForm={form}></form>
