<script>
  let { action, describe: initial, onStateChange } = $props()
  // svelte-ignore state_referenced_locally
  let describe = $state(initial)
  let count = $state(0)

  export function update(next) {
    describe = next
  }
</script>

<output use:action={{ ...describe({ count, setCount: (next) => (count = next) }), onStateChange }}>
  {count}
</output>
