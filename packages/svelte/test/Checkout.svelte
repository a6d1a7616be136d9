<script>
  import { webmcp } from '@webmcp/svelte'
  import Offer from './Offer.svelte'

  let { way, onPay } = $props()
  let open = $state(true)
  export const show = (next) => (open = next)

  const slow = () => ({ delay: 60_000, duration: 60_000 })
  const pay = { name: 'pay', description: 'Pays.', execute: () => ((open = false), onPay()) }
</script>

{#if open && way === 'an action on the element'}
  <div out:slow use:webmcp={{ ...pay, enabled: open }}>Pay</div>
{/if}
{#if open && way === 'attachTool beside the element'}
  <div transition:slow>Pay</div>
  <Offer way="attachTool" options={pay} />
{/if}
{#if open && !way.endsWith('the element')}
  <div out:slow>Pay <Offer {way} options={pay} /></div>
{/if}
