<script>
  import { webmcp, webmcpForm } from '@webmcp/svelte'
  import { pay, PAY, WHERE } from '../../../tools.js'

  let isSupported = $state(false)
</script>

<main use:webmcp={{ ...WHERE, execute: () => 'checkout' }}>
  <form
    use:webmcpForm={{
      ...PAY,
      execute: pay,
      onStateChange: (state) => (isSupported = state.isSupported),
    }}
  >
    <p id="support">{isSupported ? 'supported' : 'no agent'}</p>
    <input name="payer" />
    <button>Pay</button>
  </form>
  <a href="/">Shop</a>
</main>
