<script>
  import { attachTool } from '@webmcp/svelte'
  import { Dialog, Select, Tabs } from 'bits-ui'
  import { CLOSED, toolNamed } from './page.js'

  const page = $state({ ...CLOSED })
  export const set = (change) => Object.assign(page, change)
  const tool = (name) => attachTool(() => toolNamed(name, set))
</script>

{#snippet select(label)}
  <Select.Root type="single">
    <Select.Trigger aria-label={label}>A</Select.Trigger>
    <Select.Portal>
      <Select.Content><Select.Item value="a">A</Select.Item></Select.Content>
    </Select.Portal>
  </Select.Root>
{/snippet}

<main {@attach tool('page')}>
  <Tabs.Root value={`${page.tab}`}>
    <Tabs.Content value="0"><p {@attach tool('first')}>first</p></Tabs.Content>
    <Tabs.Content value="1"><p {@attach tool('second')}>second</p></Tabs.Content>
  </Tabs.Root>
  {@render select('On the page')}
</main>

<Dialog.Root open={page.dialog}>
  <Dialog.Portal>
    <Dialog.Content style="position: fixed; top: 0">
      <p {@attach tool('dialog')}>dialog</p>
      {@render select('In the dialog')}
      <Dialog.Root open={page.inner}>
        <Dialog.Portal>
          <Dialog.Content><p {@attach tool('inner')}>inner</p></Dialog.Content>
        </Dialog.Portal>
      </Dialog.Root>
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>
