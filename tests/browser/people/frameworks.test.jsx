// A person saves each kind of form of each adapter, from the main and the lazy entry.
import { container, turns, useAgent } from '#support/host.js'
import { replaceHost } from '#support/hostless.js'
import { unloadLazyEntries } from '#support/lazy.js'
import * as react from '@webmcp/react'
import * as lazyReact from '@webmcp/react/lazy'
import { useWebMCPHookForm } from '@webmcp/react/react-hook-form'
import * as svelte from '@webmcp/svelte'
import * as lazySvelte from '@webmcp/svelte/lazy'
import * as vue from '@webmcp/vue'
import * as lazyVue from '@webmcp/vue/lazy'
import { useWebMCPVeeForm } from '@webmcp/vue/vee-validate'
import { useActionState, useState } from 'react'
import { useForm } from 'react-hook-form'
import { flushSync, mount, unmount } from 'svelte'
import { useForm as useVeeForm } from 'vee-validate'
import { describe, expect, onTestFinished, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import { createApp, h, ref } from 'vue'
import { render } from '../forms/react.jsx'
import { catchSending } from './forms.js'
import Note from './Note.svelte'

useAgent()

const TOOL = { name: 'send', description: 'Sends.' }
const MAIN = {
  react: { ...react, useWebMCPHookForm },
  vue: { ...vue, useWebMCPVeeForm },
  svelte,
}
const LAZY = { react: lazyReact, vue: lazyVue, svelte: lazySvelte }

function Fields({ disabled, ...input }) {
  return (
    <fieldset disabled={disabled}>
      <input name="text" {...input} />
      <button>Send</button>
    </fieldset>
  )
}

function mountVue(setup) {
  const app = createApp({ setup })
  app.mount(container())
  onTestFinished(() => app.unmount())
}

const vueForm = (form, input) =>
  h('form', { ref: form }, [h('input', { name: 'text', ...input }), h('button', 'Send')])

/** Each shows a form that gives its text to `save`. */
const KINDS = {
  "React's form, which its own listener closes"({ react: { useWebMCPForm } }, save) {
    function Form({ onSubmit }) {
      const { ref } = useWebMCPForm({ ...TOOL, execute: (data) => save(data.get('text')) })
      return (
        <form ref={ref} onSubmit={onSubmit}>
          <Fields />
        </form>
      )
    }
    function Dialog() {
      const [isOpen, setOpen] = useState(true)
      return isOpen && <Form onSubmit={() => setOpen(false)} />
    }
    render(<Dialog />)
  },
  'a React action, in a form that is disabled while busy'({ react: { useWebMCPAction } }, save) {
    function Form() {
      const tool = useWebMCPAction((_, data) => save(data.get('text')), TOOL)
      const [, action] = useActionState(tool.action)
      return (
        <form ref={tool.ref} action={action}>
          <Fields disabled={tool.isExecuting} />
        </form>
      )
    }
    render(<Form />)
  },
  'a React action, offered as it is'({ react: { useWebMCPForm } }, save) {
    function Form() {
      return (
        <form ref={useWebMCPForm(TOOL).ref} action={(data) => save(data.get('text'))}>
          <Fields />
        </form>
      )
    }
    render(<Form />)
  },
  'react-hook-form'({ react: entry }, save) {
    function Form() {
      const form = useForm()
      const { ref } = entry.useWebMCPHookForm(form, { ...TOOL, execute: ({ text }) => save(text) })
      return (
        <form ref={ref}>
          <Fields {...form.register('text')} />
        </form>
      )
    }
    render(<Form />)
  },
  "Vue's form": ({ vue: { useWebMCPForm } }, save) =>
    mountVue(() => {
      const form = ref()
      useWebMCPForm(form, { ...TOOL, execute: (data) => save(data.get('text')) })
      return () => vueForm(form)
    }),
  'vee-validate': ({ vue: entry }, save) =>
    mountVue(() => {
      const [form, vee] = [ref(), useVeeForm()]
      const [text] = vee.defineField('text')
      entry.useWebMCPVeeForm(form, vee, { ...TOOL, execute: (values) => save(values.text) })
      return () => vueForm(form, { onInput: ({ target }) => (text.value = target.value) })
    }),
  "Svelte's form"({ svelte: { attachForm } }, save) {
    const options = { ...TOOL, execute: (data) => save(data.get('text')) }
    const note = mount(Note, { target: container(), props: { attachForm, options } })
    flushSync()
    onTestFinished(() => unmount(note))
  },
}

describe.each([
  ['main, with a host', () => MAIN],
  ['main, without a host', () => (replaceHost(), MAIN)],
  ['lazy, without a host', () => (replaceHost(), unloadLazyEntries(), LAZY)],
])('%s', (_, setUp) => {
  test.each(Object.keys(KINDS))('%s', async (kind) => {
    const saved = []
    KINDS[kind](setUp(), (text) => void saved.push(text))
    await turns()
    const sent = catchSending()
    await userEvent.type(document.querySelector('[name=text]'), 'hi{Enter}')
    await expect.poll(() => saved).toEqual(['hi'])
    await turns()
    expect([saved, sent]).toEqual([['hi'], []])
  })
})
