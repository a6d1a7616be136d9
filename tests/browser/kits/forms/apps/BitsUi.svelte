<script>
  import { parseDate } from '@internationalized/date'
  import { Checkbox, Combobox, DateField, Label, RadioGroup, Select, Switch } from 'bits-ui'
  import { CITIES, COLOURS, initial, PLANS, SIZES, TOOL } from './choices.js'

  const { save } = $props()
  const form = $state(initial('name', 'plan', 'colours', 'city', 'active', 'terms', 'size'))
  let start = $state(parseDate(initial().start))
  let search = $state('')
  const cities = $derived(CITIES.filter(({ label }) => label.includes(search)))
  const labelsOf = (options, chosen) =>
    options
      .filter(({ value }) => chosen.includes(value))
      .map(({ label }) => label)
      .join(', ')

  export const model = () => ({ ...form, start: start?.toString() })

  function onsubmit(event) {
    event.preventDefault()
    save(model())
  }
</script>

{#snippet list(options)}
  <Select.Portal>
    <Select.Content>
      <Select.Viewport>
        {#each options as { value, label } (value)}
          <Select.Item {value} {label}>{label}</Select.Item>
        {/each}
      </Select.Viewport>
    </Select.Content>
  </Select.Portal>
{/snippet}

<form {...TOOL} {onsubmit}>
  <label>Full name <input bind:value={form.name} /></label>
  <Select.Root type="single" bind:value={form.plan} items={PLANS} allowDeselect>
    <Select.Trigger aria-label="Plan">{labelsOf(PLANS, [form.plan])}</Select.Trigger>
    {@render list(PLANS)}
  </Select.Root>
  <Select.Root type="multiple" bind:value={form.colours} items={COLOURS}>
    <Select.Trigger aria-label="Colours">{labelsOf(COLOURS, form.colours)}</Select.Trigger>
    {@render list(COLOURS)}
  </Select.Root>
  <Combobox.Root
    type="single"
    bind:value={form.city}
    onOpenChangeComplete={(isOpen) => isOpen || (search = '')}
  >
    <Combobox.Input
      aria-label="City"
      defaultValue="Oslo"
      oninput={({ target }) => (search = target.value)}
    />
    <Combobox.Portal>
      <Combobox.Content>
        {#each cities as { value, label } (value)}
          <Combobox.Item {value} {label}>{label}</Combobox.Item>
        {/each}
      </Combobox.Content>
    </Combobox.Portal>
  </Combobox.Root>
  <Switch.Root id="active" bind:checked={form.active}><Switch.Thumb /></Switch.Root>
  <Label.Root for="active">Active</Label.Root>
  <Checkbox.Root id="terms" bind:checked={form.terms} />
  <Label.Root for="terms">Terms</Label.Root>
  <RadioGroup.Root aria-label="Size" name="size" bind:value={form.size}>
    {#each SIZES as { value, label } (value)}
      <RadioGroup.Item id={value} {value} />
      <Label.Root for={value}>{label}</Label.Root>
    {/each}
  </RadioGroup.Root>
  <DateField.Root bind:value={start}>
    <DateField.Label>Start</DateField.Label>
    <DateField.Input>
      {#snippet children({ segments })}
        {#each segments as { part, value }, at (at)}
          <DateField.Segment {part}>{value}</DateField.Segment>
        {/each}
      {/snippet}
    </DateField.Input>
  </DateField.Root>
  <button>Save</button>
</form>
