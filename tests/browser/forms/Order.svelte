<script>
  import { webmcpForm } from '@webmcp/svelte'
  import { EMPTY, locks } from './order.js'

  let { describe: initial, lock, onStateChange } = $props()
  // svelte-ignore state_referenced_locally
  let describe = $state(initial)
  let values = $state(structuredClone(EMPTY))
  let isShown = $state(true)
  let isExecuting = $state(false)
  const locked = $derived(locks(lock, isExecuting))

  export const update = (next) => (describe = next)
  export const show = (next) => (isShown = next)
  export const read = () => $state.snapshot(values)
  const setValues = (change) => Object.assign(values, change)

  function follow(state) {
    isExecuting = state.isExecuting
    onStateChange(state)
  }
</script>

{#if isShown}
  <section>
    <form
      use:webmcpForm={{ ...describe({ values: read(), show, setValues }), onStateChange: follow }}
    >
      <fieldset disabled={locked.fieldset}>
        <input name="text" bind:value={values.text} disabled={locked.field} />
        <input name="number" type="number" min="1" bind:value={values.number} />
        <input name="date" type="date" bind:value={values.date} />
        <textarea name="note" bind:value={values.note} readonly={locked.readonly}></textarea>
        <select name="size" bind:value={values.size}><option>s</option><option>m</option></select>
        <select name="extras" multiple bind:value={values.extras}>
          <option>a</option><option>b</option><option>c</option>
        </select>
        <input name="gift" type="checkbox" bind:checked={values.gift} />
        <input name="speed" type="radio" value="slow" bind:group={values.speed} />
        <input name="speed" type="radio" value="fast" bind:group={values.speed} />
      </fieldset>
      <button name="intent" value="buy" disabled={locked.button}>Buy</button>
    </form>
  </section>
{:else}
  <p>Thank you</p>
{/if}
