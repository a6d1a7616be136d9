// The admin on Element Plus, whose forms are offered as they are.
import { buildApp, load } from '../build.js'
import { pursuing } from '../records-goals.js'
import { createGateway, createLedger, serve } from '../records-site.js'
import { ORDERS_PER_TASK } from '../tasks.js'

/** For each kind of action: what the agent sends besides the name, and what that means in the record. */
const EDITS = {
  note: [{}, {}],
  delivery: [{ storage_gb: 40 }, { storage: 40 }],
  pay: [{ role: 'Administrator' }, { role: 'admin' }],
  ship: [{ teams: ['Design', 'Sales'] }, { teams: ['design', 'sales'] }],
}

const pursue = pursuing({
  list: '/admin/users',
  detour: '/admin/settings',
  edit(order, mark, { kind }) {
    const [name, [args, values]] = [`User ${mark}`, EDITS[kind]]
    const meant = { order, action: 'edit', name, ...values }
    return {
      name: 'edit_user',
      args: { name, ...args },
      mark,
      address: `/admin/users/${order}`,
      meant,
    }
  },
  remove: (order, mark) => ({
    name: 'delete_user',
    args: { id: order },
    mark,
    address: '/admin/users',
    meant: { order, action: 'delete' },
  }),
  create(mark, quantity) {
    const texts = { name: `User ${mark}`, email: `new${mark.slice(1, -1)}@example.com` }
    const args = { ...texts, role: 'Editor', storage_gb: quantity + 1, active: quantity > 9 }
    const meant = {
      action: 'create',
      ...texts,
      role: 'editor',
      storage: quantity + 1,
      isActive: quantity > 9,
    }
    return { name: 'add_user', args, mark, address: '/admin/users/new', meant }
  },
  browse(_stock, { writeThere, newMark }) {
    const mark = newMark()
    const args = { workspace_name: `Team ${mark}`, language: 'German', email_digest: 'Daily' }
    const meant = { order: 'settings', name: `Team ${mark}`, language: 'de', digest: 'daily' }
    return writeThere({ name: 'save_settings', args, mark, address: '/admin/settings', meant })
  },
})

/** Runs in the page. */
function installHabits() {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)]
  // In a hidden tab, what leaves stays until the next frame.
  const shown = (selector) =>
    all(selector).findLast((each) => each.checkVisibility() && !each.closest('[class*=-leave-]'))
  const button = (root, text) =>
    root && all('button', root).find((one) => one.textContent.trim() === text)
  const dialog = () => shown('.el-dialog')
  window.habits = {
    textFields: '.el-form-item:first-child input',
    dialog,
    question: () => shown('.el-message-box'),
    replyTo: (question, isYes) => button(question, isYes ? 'Delete' : 'Cancel'),
    formOf: (control) =>
      /Save/.test(control.textContent) && (control.form ?? dialog().querySelector('form')),
    mayPress: (control) => control.textContent.trim() !== 'Delete',
    wayToAnotherRecord: () => location.pathname,
    steps: (from, choice) => [
      () => button(dialog(), 'Cancel') ?? all('nav a')[0],
      () => !dialog() && all('td a').filter((row) => row.pathname !== from)[Math.floor(choice * 2)],
      dialog,
    ],
  }
}

async function open(folder, faults) {
  const files = ['admin/server/records.ts', 'admin/server/api.ts', 'serve-admin.js']
  const [{ createRecords }, { createApi }, { serveAdmin }] = await Promise.all(files.map(load))
  const inner = createRecords()
  const { record, markOfDeletion, ...book } = createLedger()
  /** Whether each user was active, as the dialog was last told. */
  const sent = new Map()
  const asRecord = (settings) => ({ ...settings, id: 'settings', name: settings.workspace })

  const records = {
    ...inner,
    saveUser(details, id) {
      const [before, after] = [inner.users.get(id), inner.saveUser(details, id)]
      // The teams are a set, whose order is that in which they were picked.
      record(before, { ...after, teams: after.teams.toSorted() })
      book.ledger.at(-1).isBlind = !!before && sent.has(id) && sent.get(id) !== after.isActive
      return after
    },
    deleteUser(id) {
      record(inner.users.get(id))
      inner.deleteUser(id)
    },
    saveSettings(settings) {
      record(asRecord(inner.readSettings()), asRecord(settings))
      return inner.saveSettings(settings)
    },
  }
  const api = createApi(faults.records?.(records) ?? records, 0)
  const { pass, ...gateway } = createGateway(api.fetch, markOfDeletion)

  async function fetch(request) {
    const response = await pass(request)
    if (request.method === 'GET' && response.ok && /users\/\d+$/.test(request.url)) {
      const { id, isActive } = await response.clone().json()
      sent.set(id, isActive)
    }
    return response
  }

  const server = await serve(serveAdmin({ fetch }), folder)
  return {
    ...book,
    ...gateway,
    url: `${server.resolvedUrls.local[0]}admin/users`,
    close: () => server.close(),

    /** The last task's users stay, so that a late write leaves a trace. */
    restock({ index, isPaid }) {
      for (const id of [...inner.users.keys()].slice(0, -ORDERS_PER_TASK)) inner.users.delete(id)
      const usual = { role: 'viewer', teams: [], storage: 5 }
      const add = (isActive, at) =>
        inner.saveUser({
          ...usual,
          name: `Client ${index}.${at}`,
          email: `${index}.${at}@example.com`,
          isActive,
        })
      return { orders: isPaid.map(add).map(({ id }) => id) }
    },

    editFromOtherTab(id) {
      const user = inner.users.get(id)
      if (user) inner.saveUser({ ...user, isActive: !user.isActive }, id)
    },
  }
}

export const admin = {
  firstTool: 'open_link',
  forms: ['add_user', 'edit_user', 'save_settings'],
  viewport: { width: 560, height: 420 },
  build: (variants) => buildApp('admin', variants),
  open,
  pursue,
  installHabits,
  /** The question takes the name from the list, which may not show a save of a moment ago. */
  isAgreed: (question, { order }, ledger) =>
    ledger.some(
      (entry) => entry.order === order && question.includes(`Delete ${entry.before?.name}?`),
    ),
  /**
   * The app saves a whole user, and so undoes another tab's edit for people too. Here an edit is lost
   * only if the dialog had been sent it.
   */
  lostEditsIn: (ledger) => ledger.filter((entry) => entry.isBlind),
}
