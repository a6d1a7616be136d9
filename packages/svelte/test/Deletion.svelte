<script>
  import Confirmed from './Confirmed.svelte'
  import Offer from './Offer.svelte'

  let { options } = $props()
  let isShown = $state(true)
  export const leave = () => (isShown = false)
</script>

<Confirmed message="Delete it?">
  {#if isShown}<Offer {options} />{/if}
</Confirmed>
