<script>
  import { goto } from '$app/navigation'
  import { webmcp } from '@webmcp/svelte'
  import { ADD, CHECK_OUT, WHERE } from '../../tools.js'

  let count = $state(0)
  let isSupported = $state(false)

  async function checkOut() {
    await goto('/checkout')
    return 'left the shop'
  }
</script>

<main
  use:webmcp={{
    ...ADD,
    execute: ({ quantity }) => void (count += quantity),
    onStateChange: (state) => (isSupported = state.isSupported),
  }}
  use:webmcp={{ ...WHERE, execute: () => 'shop' }}
  use:webmcp={{ ...CHECK_OUT, execute: checkOut }}
>
  <p id="support">{isSupported ? 'supported' : 'no agent'}</p>
  <output>{count}</output>
  <a href="/checkout">Checkout</a>
</main>
