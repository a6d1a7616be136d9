// The private fields of Vue 3.5 that the adapter reads. vapor.test.js depends on those of 3.6.
import { expect, test } from 'vitest'
import {
  effectScope,
  getCurrentInstance,
  getCurrentScope,
  h,
  nextTick,
  onErrorCaptured,
  ref,
  Suspense,
  Transition,
} from 'vue'
import { mount, withSetup } from './app.js'

test("`scope` is a component's effect scope, `parent` leads to it, and `detached` says not to follow", () => {
  mount(
    withSetup(() => {
      expect(getCurrentInstance().scope).toBe(getCurrentScope())
      expect(effectScope().parent).toBe(getCurrentScope())
      expect([effectScope().detached, effectScope(true).detached]).toEqual([false, true])
    }),
  )
})

test('an element has the symbol `_leaveCb` while it leaves, before its placeholder', async () => {
  const key = ref(1)
  const props = { mode: 'out-in', css: false, onLeave: (_element, _done) => {} }
  const target = mount(() => h(Transition, props, () => h('p', { key: key.value })))
  const element = target.firstChild
  const marks = () =>
    Object.getOwnPropertySymbols(element).filter(
      (key) => key.description === '_leaveCb' && element[key],
    )
  expect(marks()).toEqual([])
  key.value++
  await nextTick()
  expect(marks()).toHaveLength(1)
  expect(element.nextSibling).toBeInstanceOf(Comment)
})

test("`ec` lists a component's error hooks, and `suspense` is the boundary around it", () => {
  const Inner = withSetup(() => {
    const instance = getCurrentInstance()
    expect(instance.ec).toBeNull()
    onErrorCaptured(() => {})
    expect(instance.ec).toHaveLength(1)
    expect(instance.suspense).toHaveProperty('pendingBranch')
  })
  mount(() => h(Suspense, () => h(Inner)))
})
