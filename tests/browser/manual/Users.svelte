<script lang="ts">
  import { attachTool } from '@webmcp/svelte/lazy'

  const users = $state([{ name: 'Ada', email: 'ada@example.com' }])
  let draft = $state({ name: '', email: '' })
  let error = $state('')
  let dialog: HTMLDialogElement | undefined

  function open() {
    draft = { name: '', email: '' }
    error = ''
    dialog?.showModal()
  }

  async function save(event: SubmitEvent) {
    event.preventDefault()
    error = ''
    const response = await fetch('/api/users', { method: 'POST', body: JSON.stringify(draft) })
    if (!response.ok) return (error = await response.text())
    users.push(draft)
    dialog?.close()
  }

  const tool = { name: 'new_user', description: 'Opens the form for a new user.', execute: open }
</script>

<table data-webmcp-context="users">
  <thead><tr><th>Name</th><th>Email</th></tr></thead>
  <tbody>
    {#each users as user (user.email)}
      <tr><td>{user.name}</td><td>{user.email}</td></tr>
    {/each}
  </tbody>
</table>
<button onclick={open} {@attach attachTool(() => tool)}>New user</button>

<dialog bind:this={dialog} aria-label="New user">
  <form toolname="add_user" tooldescription="Adds a user." toolautosubmit onsubmit={save}>
    <label>Name <input bind:value={draft.name} required /></label>
    <p>
      <label>Email <input bind:value={draft.email} type="email" required /></label>
      <span role="alert">{error}</span>
    </p>
    <button type="button" onclick={() => dialog?.close()}>Cancel</button>
    <button>Save</button>
  </form>
</dialog>
