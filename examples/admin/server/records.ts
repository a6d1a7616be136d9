// The admin's records, in memory, and the ledger of every change to them.
import type { Settings, User, UserDetails } from '../model.ts'

export type Entry =
  | { action: 'create' | 'update' | 'delete'; before?: User; after?: User }
  | { action: 'settings'; before: Settings; after: Settings }

export type Records = ReturnType<typeof createRecords>

export function createRecords() {
  const users = new Map<number, User>()
  const ledger: Entry[] = []
  let lastId = 0
  let settings: Settings = {
    workspace: 'Harbour Works',
    language: 'en',
    digest: 'weekly',
    sessionLength: 60,
    requiresTwoFactor: false,
    welcome: '',
  }

  /** Without an id, it adds a user. */
  function saveUser(details: UserDetails, id = ++lastId): User {
    const [before, after] = [users.get(id), { id, ...details }]
    users.set(id, after)
    ledger.push({ action: before ? 'update' : 'create', before, after })
    return after
  }

  function deleteUser(id: number) {
    ledger.push({ action: 'delete', before: users.get(id) })
    users.delete(id)
  }

  function saveSettings(after: Settings): Settings {
    ledger.push({ action: 'settings', before: settings, after })
    return (settings = after)
  }

  return { users, ledger, saveUser, deleteUser, saveSettings, readSettings: () => settings }
}

const SAMPLES: [string, User['role'], User['teams'], number][] = [
  ['Amara Okafor', 'admin', ['engineering'], 100],
  ['Jonas Weber', 'editor', ['design', 'engineering'], 50],
  ['Mei Tanaka', 'editor', ['support'], 20],
  ['Lucía Romero', 'viewer', ['sales'], 5],
  ['Tom Ellis', 'viewer', [], 5],
]

/** Users 1 to 5, of whom the last is suspended. */
export function createSampleRecords(): Records {
  const records = createRecords()
  SAMPLES.forEach(([name, role, teams, storage], index) => {
    const email = `${name.split(' ')[1]!.toLowerCase()}@example.com`
    records.saveUser({ name, email, role, teams, storage, isActive: index < 4 })
  })
  return records
}
