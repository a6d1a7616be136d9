// The club's records. They live in memory, so each start of the server has the same ones.

export const PLANS = { day: 'Day pass', month: 'Monthly', year: 'Yearly' }

const SAMPLES = [
  ['Ada Okafor', 'ada@example.com', 'year', true],
  ['Bruno Léger', 'bruno@example.com', 'month', false],
  ['Chen Wei', 'chen@example.com', 'year', false],
  ['Dalia Haddad', 'dalia@example.com', 'day', true],
  ['Emil Novak', 'emil@example.com', 'month', true],
]

export function createMembers() {
  const members = new Map()
  /** Each write that was made, oldest first, as `{ action, member }`. */
  const log = []
  let lastId = 0

  function write(action, member) {
    if (action === 'delete') members.delete(member.id)
    else members.set(member.id, member)
    log.push({ action, member })
    return member
  }

  const add = (values) => write('add', { ...values, id: ++lastId, version: 1 })
  for (const [name, email, plan, newsletter] of SAMPLES) add({ name, email, plan, newsletter })
  log.length = 0

  return {
    log,
    add,
    get: (id) => members.get(Number(id)),
    edit: (member, values) => write('edit', { ...member, ...values, version: member.version + 1 }),
    delete: (member) => write('delete', member),
    search(query = '') {
      const wanted = query.trim().toLowerCase()
      const matches = ({ name, email }) => `${name} ${email}`.toLowerCase().includes(wanted)
      return [...members.values()].filter(matches)
    },
    /** What is wrong with each field, if `values` were saved as the member with this `id`. */
    errorsIn({ name, email, plan }, id) {
      const errors = {}
      const isTaken = [...members.values()].some((each) => each.email === email && each.id !== id)
      if (!name) errors.name = 'Enter a name.'
      if (!/^\S+@\S+$/.test(email)) errors.email = 'Enter an email address.'
      else if (isTaken) errors.email = 'Email is taken.'
      if (!Object.hasOwn(PLANS, plan)) errors.plan = 'Choose a plan.'
      return errors
    },
  }
}
