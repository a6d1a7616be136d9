<script lang="ts">
  import { webmcpForm } from '@webmcp/svelte'
  import { AWAITING, thanksFor } from '../shared/feedback'
  import { SEND_FEEDBACK } from '../shared/tools'

  let thanks = $state('')
  let isAwaitingUser = $state(false)
</script>

<form
  class="card"
  use:webmcpForm={{
    ...SEND_FEEDBACK,
    execute: (data) => (thanks = thanksFor(data)),
    onStateChange: (state) => (isAwaitingUser = state.isAwaitingUser),
  }}
>
  <h2>Feedback</h2>
  <textarea
    name="message"
    aria-label="Message"
    toolparamdescription="What to tell the makers."
    required></textarea>
  <div class="row">
    <p role="status">{isAwaitingUser ? AWAITING : thanks}</p>
    <button>Send</button>
  </div>
</form>
