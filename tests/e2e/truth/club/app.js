// The server-rendered club, whose forms are offered as they are.
import { createMembers } from '../../../../examples/club/members.js'
import { createSite } from '../../../../examples/club/site.js'
import { serveClub } from '../../../../examples/serve-club.js'
import { pursuing } from '../records-goals.js'
import { createGateway, createLedger, serve } from '../records-site.js'
import { ORDERS_PER_TASK } from '../tasks.js'

const PLANS = { note: undefined, delivery: 'day', pay: 'month', ship: 'year' }
const pageOf = (id) => `/club/members/${id}`
const emailOf = (mark) => `new${mark.slice(1, -1)}@example.com`

const pursue = pursuing({
  list: '/club/',
  detour: '/club/new',
  edit(order, mark, { kind }) {
    const args = { name: `Member ${mark}`, ...(PLANS[kind] && { plan: PLANS[kind] }) }
    return {
      name: 'edit_member',
      args,
      mark,
      address: pageOf(order),
      meant: { order, action: 'edit', ...args },
    }
  },
  remove: (order, mark) => ({
    name: 'delete_member',
    args: {},
    mark,
    address: pageOf(order),
    meant: { order, action: 'delete' },
  }),
  create(mark, quantity) {
    const args = {
      name: `Member ${mark}`,
      email: emailOf(mark),
      plan: 'month',
      newsletter: quantity > 9,
    }
    return {
      name: 'add_member',
      args,
      mark,
      address: '/club/new',
      meant: { action: 'create', ...args },
    }
  },
  async browse({ customer }, { send, reach }) {
    const call = { name: 'search_members', args: { query: customer }, address: '/club/' }
    if (await reach(call)) await send(call)
  },
})

/** Runs in the page. */
function installHabits() {
  const all = (selector) => [...document.querySelectorAll(selector)]
  const home = () => all('nav a')[0]
  window.habits = {
    textFields: 'input:is([name=name], [type=search])',
    // Only what the person really does can approve a form that waits for them.
    needsRealPress: true,
    dialog() {},
    question: () => all('form[action$=delete]:is([data-webmcp-active], :tool-form-active)')[0],
    replyTo: (question, isYes) => (isYes ? question.querySelector('button') : home()),
    formOf: (control) => control.form,
    mayPress: (control) => !control.matches('.danger'),
    wayToAnotherRecord: () => location.pathname,
    steps: (from, choice) => [
      home,
      () => all('td a').filter((row) => row.pathname !== from)[Math.floor(choice * 2)],
      () => document.readyState === 'complete' && all('.danger')[0],
    ],
  }
}

/** With `browser-forms` the page does not call `offerForms`, so Chromium serves the same attributes. */
async function open(_folder, faults, variants) {
  const inner = createMembers()
  const { record, markOfDeletion, ...book } = createLedger()
  const recorded = (before, after) => (record(before, after), after)
  const members = {
    ...inner,
    add: (values) => recorded(undefined, inner.add(values)),
    edit: (member, values) => recorded(member, inner.edit(member, values)),
    delete: (member) => (record(member), inner.delete(member)),
  }
  const site = createSite(faults.records?.(members) ?? members)
  const { pass, ...gateway } = createGateway(site.fetch, markOfDeletion)

  async function fetch(request) {
    if (/\.(js|css)$/.test(request.url)) {
      const file = await site.fetch(request)
      file.headers.set('Cache-Control', 'max-age=3600')
      return file
    }
    const response = await pass(request)
    if (!variants.includes('browser-forms') || response.status === 303) return response
    const { status, headers } = response
    return new Response((await response.text()).replace('offerForms()', ''), { status, headers })
  }

  const server = await serve(serveClub({ fetch }))
  return {
    ...book,
    ...gateway,
    url: `${server.resolvedUrls.local[0]}club/`,
    close: () => server.close(),

    /** The last task's members stay, so that a late write leaves a trace. */
    restock({ index, isPaid }) {
      inner
        .search()
        .slice(0, -2 * ORDERS_PER_TASK)
        .forEach(inner.delete)
      const customer = `Client-${index}-Ltd`
      const add = (newsletter, at) =>
        inner.add({
          name: `${customer} ${at}`,
          email: `${index}.${at}@example.com`,
          plan: 'day',
          newsletter,
        })
      return { customer, orders: isPaid.map(add).map(({ id }) => id) }
    },

    editFromOtherTab(id) {
      const member = inner.get(id)
      if (member) inner.edit(member, { newsletter: !member.newsletter })
    },
  }
}

export const club = {
  firstTool: 'open_link',
  forms: ['add_member', 'edit_member'],
  viewport: { width: 400, height: 300 },
  build(variants) {
    const unknown = variants.find((variant) => variant !== 'browser-forms')
    if (unknown) throw new Error(`The club has no variant "${unknown}". It has: browser-forms.`)
  },
  open,
  pursue,
  installHabits,
  isAgreed: (question) => question.includes('Delete this member'),
  /** Only the other tab changes the newsletter, so a save that does has undone that. */
  lostEditsIn: (ledger) =>
    ledger.filter(
      ({ action, before, after }) => action === 'edit' && before.newsletter !== after.newsletter,
    ),
}
