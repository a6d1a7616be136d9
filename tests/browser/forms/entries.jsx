// One order form in each entry point, with every field bound to the app's state. Options are an
// object, or a function of `{ values, setValues, show }` that returns one. `show(false)` thanks the person.
import { agent, container } from '#support/host.js'
import { throughCore } from '#support/matrix.js'
import { createFormTool } from '@webmcp/core'
import { useWebMCPForm as useReactForm } from '@webmcp/react'
import { StrictMode, useState } from 'react'
import { flushSync as flushReact } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { flushSync as flushSvelte, mount, unmount } from 'svelte'
import { expect, onTestFinished } from 'vitest'
import { createApp, nextTick } from 'vue'
import { EMPTY, locks } from './order.js'
import SvelteOrder from './Order.svelte'
import VueOrder from './Order.vue'

const MARKUP = `<section><form><fieldset>
  <input name="text"><input name="number" type="number" min="1"><input name="date" type="date">
  <textarea name="note"></textarea>
  <select name="size"><option>s</option><option>m</option></select>
  <select name="extras" multiple><option>a</option><option>b</option><option>c</option></select>
  <input name="gift" type="checkbox">
  <input name="speed" type="radio" value="slow"><input name="speed" type="radio" value="fast">
</fieldset><button name="intent" value="buy">Buy</button></form></section>`

function valueOf(field) {
  if (field.multiple) return [...field.selectedOptions].map((option) => option.value)
  if (field.type === 'checkbox') return field.checked
  return field.type === 'number' ? Number(field.value) : field.value
}

function core(target, describe, lock) {
  target.innerHTML = MARKUP
  const section = target.firstChild
  const form = section.firstChild
  const thanks = Object.assign(document.createElement('p'), { textContent: 'Thank you' })
  const values = { ...EMPTY }
  form.addEventListener('input', ({ target: field }) => (values[field.name] = valueOf(field)))

  function setValues(change) {
    for (const name in change) form.elements[name].value = values[name] = change[name]
  }
  function show(isShown) {
    target.append(isShown ? section : thanks)
    ;(isShown ? thanks : section).remove()
    tool[isShown ? 'start' : 'stop']()
  }
  const tool = createFormTool(form, describe({ values, show, setValues }))
  tool.subscribe(({ isExecuting }) => {
    const locked = locks(lock, isExecuting)
    form.elements.text.disabled = locked.field
    form.elements.note.readOnly = locked.readonly
    form.elements.intent.disabled = locked.button
    form.firstChild.disabled = locked.fieldset
  })
  return {
    state: tool.getSnapshot,
    values: () => values,
    show,
    update: (next) => tool.update(next({ values, show, setValues })),
    unmount: tool.stop,
  }
}

function vue(target, describe, lock) {
  const app = createApp(VueOrder, { describe, lock })
  const order = app.mount(target)
  const committed = (change) => (value) => {
    change(value)
    return nextTick()
  }
  return {
    state: order.state,
    values: order.read,
    show: committed(order.show),
    update: committed(order.update),
    unmount: () => app.unmount(),
  }
}

function ReactOrder({ describe, lock, onRender }) {
  const [values, setValues] = useState(EMPTY)
  const [isShown, show] = useState(true)
  const { ref, ...state } = useReactForm(
    describe({ values, show, setValues: (change) => setValues({ ...values, ...change }) }),
  )
  onRender({ state, values, show })
  if (!isShown) return <p>Thank you</p>

  const locked = locks(lock, state.isExecuting)
  const onChange = ({ target }) => {
    const change = { [target.name]: valueOf(target) }
    setValues((before) => ({ ...before, ...change }))
  }
  // A toggle, so that a change which React hears twice shows.
  const onToggle = () => setValues((before) => ({ ...before, gift: !before.gift }))
  const bound = (name) => ({ name, value: values[name], onChange })
  const radio = (value) => ({ ...bound('speed'), value, checked: values.speed === value })
  return (
    <section>
      <form ref={ref}>
        <fieldset disabled={locked.fieldset}>
          <input {...bound('text')} disabled={locked.field} />
          <input {...bound('number')} type="number" min="1" />
          <input {...bound('date')} type="date" />
          <textarea {...bound('note')} readOnly={locked.readonly} />
          <select {...bound('size')}>
            <option>s</option>
            <option>m</option>
          </select>
          <select {...bound('extras')} multiple>
            <option>a</option>
            <option>b</option>
            <option>c</option>
          </select>
          <input name="gift" type="checkbox" checked={values.gift} onChange={onToggle} />
          <input type="radio" {...radio('slow')} />
          <input type="radio" {...radio('fast')} />
        </fieldset>
        <button name="intent" value="buy" disabled={locked.button}>
          Buy
        </button>
      </form>
    </section>
  )
}

function react(target, describe, lock) {
  let rendered
  const root = createRoot(target)
  const update = (next) =>
    flushReact(() =>
      root.render(
        <StrictMode>
          <ReactOrder describe={next} lock={lock} onRender={(latest) => (rendered = latest)} />
        </StrictMode>,
      ),
    )
  update(describe)
  return {
    state: () => rendered.state,
    values: () => rendered.values,
    show: (isShown) => flushReact(() => rendered.show(isShown)),
    update,
    unmount: () => root.unmount(),
  }
}

function svelte(target, describe, lock) {
  let state
  const props = { describe, lock, onStateChange: (next) => (state = next) }
  const order = mount(SvelteOrder, { target, props })
  flushSvelte()
  return {
    state: () => state,
    values: order.read,
    show: (isShown) => flushSvelte(() => order.show(isShown)),
    update: (next) => flushSvelte(() => order.update(next)),
    unmount: () => unmount(order),
  }
}

const withDefaults = (options) => (app) => ({
  name: 'order',
  description: 'Places an order.',
  execute: (data) => `Ordered for ${data.get('text')}`,
  ...(typeof options === 'function' ? options(app) : options),
})

function formEntry(entry, mountWith) {
  function mount(options, { lock, target = container() } = {}) {
    const mounted = mountWith(target, withDefaults(options), lock)
    let isMounted = true
    const unmountOnce = () => {
      if (isMounted) mounted.unmount()
      isMounted = false
    }
    onTestFinished(unmountOnce)
    return {
      ...mounted,
      status: () => mounted.state().status,
      find: (selector) => target.querySelector(selector),
      update: async (next) => mounted.update(withDefaults(next)),
      unmount: unmountOnce,
    }
  }

  /** Mounts the form, and resolves once it is listed. */
  async function offer(options, page) {
    const order = mount(options, page)
    await expect.poll(order.status).toBe('registered')
    return order
  }

  return { name: entry, mount, offer }
}

/** For rules that an adapter could break: its options, its state, and when it renders. */
export const FORM_ENTRIES = Object.entries({ core, vue, react, svelte }).map((entry) =>
  formEntry(...entry),
)

/** For rules that core alone decides. */
export const CORE_FORM_ENTRIES = throughCore(FORM_ENTRIES)

/** Resolves once the agent has filled the form and waits for the person. */
export async function fill(order, options) {
  const answer = agent.callTool('order', { text: 'Ada' }, options)
  answer.catch(() => {})
  await expect.poll(() => order.state().isAwaitingUser).toBe(true)
  return { answer }
}
