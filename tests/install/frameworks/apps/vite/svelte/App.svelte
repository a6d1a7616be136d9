<script>
  import { webmcp } from '@webmcp/svelte'
  import { WHERE } from '../tools.js'
</script>

<main use:webmcp={{ ...WHERE, execute: () => 'before the edit' }}></main>
