<script lang="ts">
  import { useWebMCPPending } from '@webmcp/svelte'

  useWebMCPPending(true)
</script>

<p role="status">Loading…</p>
