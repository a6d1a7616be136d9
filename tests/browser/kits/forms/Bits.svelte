<script>
  import { attachForm } from '@webmcp/svelte'
  import { Checkbox, RadioGroup, Select, Switch } from 'bits-ui'

  const { kind, options, hasFill } = $props()
  const PLANS = ['free', 'team']
  let plan = $state('free')
  const fill = ({ value }) => void (plan = value)
</script>

<form {@attach attachForm(() => ({ ...options, fill: hasFill ? fill : undefined }))}>
  {#if kind === 'Switch'}
    <Switch.Root name="value" />
  {:else if kind === 'Checkbox'}
    <Checkbox.Root name="value" />
  {:else if kind === 'RadioGroup'}
    <RadioGroup.Root name="value" bind:value={plan}>
      {#each PLANS as value (value)}
        <RadioGroup.Item {value}>{value}</RadioGroup.Item>
      {/each}
    </RadioGroup.Root>
  {:else}
    <Select.Root type="single" name="value" bind:value={plan}>
      <Select.Trigger>{plan}</Select.Trigger>
    </Select.Root>
  {/if}
  <button type="submit">Save</button>
</form>
