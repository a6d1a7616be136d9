// A hold that did not end would keep an answer for ten seconds, which is longer than a test may take.
import { callForText, deferred, drainQueues, pause, toolNames, useAgent } from '#support/host.js'
import { createTool } from '@webmcp/core'
import { useWebMCP, useWebMCPPending, useWebMCPTools } from '@webmcp/vue'
import { describe, expect, onTestFinished, test } from 'vitest'
import {
  createCommentVNode,
  createSSRApp,
  h,
  KeepAlive,
  nextTick,
  ref,
  Suspense,
  Transition,
} from 'vue'
import { renderToString } from 'vue/server-renderer'
import { BASE, mount, withSetup, withTool } from './app.js'
import LateRecord from './LateRecord.vue'

useAgent()

const rename = (id) => useWebMCP({ ...BASE, name: 'rename', execute: () => `renamed ${id}` })

const SyncRecord = {
  props: ['id', 'load'],
  setup: ({ id }) => (rename(id), () => h('p', id)),
}
const EarlyRecord = {
  props: ['id', 'load'],
  async setup({ id, load }) {
    rename(id)
    await load()
    return () => h('p', id)
  },
}

const suspense = (child) => h(Suspense, null, { default: () => child })
const keepAlive = (child) => h(KeepAlive, null, [child])
const outIn = (child) =>
  h(
    Transition,
    { mode: 'out-in', css: false, onLeave: (_, done) => pause().then(done) },
    () => child,
  )

/** Shows record 1, with a tool around it that opens another. */
async function mountRecords(wrap, Record, load = pause) {
  const id = ref(1)
  const execute = (args) => ((id.value = args.id), 'opened')
  const record = () => h(Record, { key: id.value, id: id.value, load: id.value > 1 ? load : pause })
  const target = mount(withTool({ name: 'open', execute }, () => h('main', [wrap(record())])))
  await expect.poll(toolNames).toEqual(['open', 'rename'])
  return { id, target }
}

test.each([
  ['Suspense', suspense, EarlyRecord],
  ['Suspense, with the tool after a top-level await', suspense, LateRecord],
  ['an out-in transition', outIn, SyncRecord],
  ['an out-in transition and KeepAlive', (child) => outIn(keepAlive(child)), SyncRecord],
  ['an out-in transition and Suspense', (child) => outIn(suspense(child)), LateRecord],
  ['all three, as Nuxt nests them', (child) => outIn(suspense(keepAlive(child))), LateRecord],
  ['all three', (child) => outIn(keepAlive(suspense(child))), LateRecord],
  [
    'Suspense in an out-in transition',
    (child) => outIn(h('div', { key: child.key }, [suspense(child)])),
    LateRecord,
  ],
])('open a record, then rename it, under %s', async (_, wrap, Record) => {
  const { target } = await mountRecords(wrap, Record)
  for (const id of [2, 3, 1]) {
    expect(await callForText('open', { id })).toBe('opened')
    expect(target.textContent).toBe(`${id}`)
    expect(await callForText('rename')).toBe(`renamed ${id}`)
  }
})

test("a call of core's own tool waits for a Vue tool that is set up but not mounted", async () => {
  const { id } = await mountRecords(suspense, EarlyRecord)
  onTestFinished(createTool({ ...BASE, execute: () => (id.value = 2) }).stop)
  await callForText('tool')
  expect(await callForText('rename')).toBe('renamed 2')
})

describe.each([
  ['before', EarlyRecord],
  ['after', LateRecord],
])('with the tool %s the await', (_, Record) => {
  test('the wait ends when the branch is discarded, though its setup never ends', async () => {
    const asked = deferred()
    const { id } = await mountRecords(suspense, Record, () => (asked.resolve(), deferred().promise))
    const answer = callForText('open', { id: 2 })
    await asked.promise
    await drainQueues()
    id.value = 1
    expect(await answer).toBe('opened')
    expect(await callForText('rename')).toBe('renamed 1')
  })

  test('a setup that goes on after its branch was discarded holds and offers nothing', async () => {
    const data = deferred()
    const { id } = await mountRecords(suspense, Record, () => data.promise)
    for (const next of [2, 1]) {
      id.value = next
      await nextTick()
    }
    mount(withTool({ execute: () => (data.resolve(), pause().then(() => 'done')) }))
    expect(await callForText('tool')).toBe('done')
    expect(await callForText('rename')).toBe('renamed 1')
  })

  test('a call does not wait for a load that it did not begin', async () => {
    const { id } = await mountRecords(suspense, Record, () => deferred().promise)
    id.value = 2
    await nextTick()
    expect(await callForText('rename')).toBe('renamed 1')
  })
})

test('a call does not wait for an out-in transition with nothing to come', async () => {
  const isShown = ref(true)
  const props = { mode: 'out-in', css: false, onLeave: (_element, _done) => {} }
  const execute = () => ((isShown.value = false), 'done')
  const child = () => (isShown.value ? h('p', 'Leaving') : createCommentVNode())
  const target = mount(withTool({ execute }, () => h(Transition, props, child)))
  expect([await callForText('tool'), target.textContent]).toEqual(['done', 'Leaving'])
})

test('a component that is rendered to a string holds nothing', async () => {
  const Printed = withTool({ name: 'printed' })
  mount(withTool({ execute: () => renderToString(createSSRApp(Printed)) }))
  expect(await callForText('tool')).toBe('<p></p>')
})

test('a component that mounts in a page that KeepAlive has hidden holds nothing', async () => {
  const [isShown, hasChild] = [ref(true), ref(false)]
  const Child = withTool({ name: 'child' })
  const Page = { render: () => h('div', [hasChild.value && h(Child)]) }
  const execute = () => ((hasChild.value = true), 'done')
  mount(withTool({ execute }, () => keepAlive(isShown.value ? h(Page) : h('p'))))
  isShown.value = false
  await nextTick()
  expect(await callForText('tool')).toBe('done')
  expect(await toolNames()).toEqual(['tool'])
})

test('useWebMCPPending holds an answer until the data and its tools have come', async () => {
  const reports = ref([])
  const isLoading = ref(false)
  function execute() {
    isLoading.value = true
    void pause().then(() => ((reports.value = ['sales']), (isLoading.value = false)))
  }
  mount(
    withSetup(() => {
      useWebMCP({ ...BASE, execute })
      useWebMCPPending(isLoading)
      useWebMCPTools(() => reports.value.map((name) => ({ ...BASE, name })))
    }),
  )
  await callForText('tool')
  expect(await toolNames()).toEqual(['sales', 'tool'])
})

test('a spinner holds an answer while it is on screen, and not while KeepAlive hides it', async () => {
  const view = ref('p')
  const views = {
    p: 'p',
    spinner: withSetup(() => useWebMCPPending(true)),
    page: withTool({ name: 'page' }),
  }
  function execute() {
    view.value = 'spinner'
    void pause().then(() => (view.value = 'page'))
  }
  mount(withTool({ execute }, () => keepAlive(h(views[view.value]))))
  await callForText('tool')
  expect(await toolNames()).toEqual(['page', 'tool'])
})
