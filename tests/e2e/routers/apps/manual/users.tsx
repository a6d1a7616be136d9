import * as Dialog from '@radix-ui/react-dialog'
import { useWebMCP, WebMCPScope } from '@webmcp/react/lazy'
import { useState, type SubmitEvent } from 'react'

type User = { name: string; role: string }

export function Users() {
  const [users, setUsers] = useState<User[]>([])
  const [isOpen, setIsOpen] = useState(false)
  const [error, setError] = useState('')

  function show(open: boolean) {
    setError('')
    setIsOpen(open)
  }

  async function save(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    const body = JSON.stringify(Object.fromEntries(new FormData(event.currentTarget)))
    const response = await fetch('/api/users', { method: 'POST', body })
    if (!response.ok) return setError(await response.text())
    const user: User = await response.json()
    setUsers((before) => [...before, user])
    show(false)
  }

  useWebMCP({
    name: 'new_user',
    description: 'Opens the form that adds a user.',
    execute: () => show(true),
  })

  return (
    <Dialog.Root open={isOpen} onOpenChange={show}>
      <table data-webmcp-context="users">
        <thead>
          <tr>
            <th>Name</th>
            <th>Role</th>
          </tr>
        </thead>
        <tbody>
          {users.map(({ name, role }) => (
            <tr key={name}>
              <td>{name}</td>
              <td>{role}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Dialog.Trigger>New user</Dialog.Trigger>

      <Dialog.Portal>
        <Dialog.Content aria-describedby={undefined}>
          <WebMCPScope modal onClose={() => show(false)}>
            <Dialog.Title>New user</Dialog.Title>
            <form
              id="user"
              onSubmit={save}
              toolname="add_user"
              tooldescription="Adds a user."
              toolautosubmit=""
            >
              <label>
                Name <input name="name" required aria-invalid={!!error} aria-describedby="error" />
              </label>
              <p id="error">{error}</p>
              <label>
                Role
                <select name="role">
                  <option>Viewer</option>
                  <option>Editor</option>
                </select>
              </label>
            </form>
            <footer>
              <Dialog.Close>Cancel</Dialog.Close>
              <button form="user">Save</button>
            </footer>
          </WebMCPScope>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  )
}
