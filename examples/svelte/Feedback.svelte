<script lang="ts">
  import { attachForm } from '@webmcp/svelte/lazy'
  import { AWAITING, reasonOf, thanksFor } from '../shared/feedback'
  import { SEND_FEEDBACK } from '../shared/tools'

  let status = $state('')
  let isAwaitingUser = $state(false)
</script>

<form
  class="card"
  oninput={() => (status = '')}
  {@attach attachForm(() => ({
    ...SEND_FEEDBACK,
    execute: (data) => (status = thanksFor(data)),
    onError: (error) => (status = reasonOf(error)),
    onStateChange: (state) => (isAwaitingUser = state.isAwaitingUser),
  }))}
>
  <h2>Feedback</h2>
  <textarea
    name="message"
    aria-label="Message"
    toolparamdescription="What to tell the makers."
    required></textarea>
  <div class="row">
    <p role="status">{isAwaitingUser ? AWAITING : status}</p>
    <button type="button" data-webmcp-decline hidden={!isAwaitingUser}>Decline</button>
    <button>Send</button>
  </div>
</form>
