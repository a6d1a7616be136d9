// Forms that have nothing but the attributes.
import { agent, container } from '#support/host.js'
import { offerForms } from '@webmcp/core'
import { onTestFinished, vi } from 'vitest'

export const AUTO = 'toolname="send" tooldescription="Sends." toolautosubmit'
export const WAITING = 'toolname="send" tooldescription="Sends."'
export const FIELD = '<p><label>Email <input name="email"></label></p>'

export const post = (query = '') => fetch(`/reply/users?${query}`, { method: 'POST' })

/** Resolves once the page's first form is listed. `onSubmit` is the page's own handler. */
export async function offerPage(html, onSubmit = () => {}, options) {
  const parent = container()
  parent.innerHTML = html
  const form = parent.querySelector('form')
  const handler = vi.fn(onSubmit)
  parent.addEventListener('submit', (event) => {
    event.preventDefault()
    void handler(event, event.target)
  })
  const stop = offerForms(options)
  onTestFinished(stop)
  await agent.waitForTool('send')
  return { form, parent, handler, stop, find: (selector) => parent.querySelector(selector) }
}

export const offerForm = (onSubmit, options, attributes = AUTO) =>
  offerPage(`<form ${attributes}>${FIELD}<button>Save</button></form>`, onSubmit, options)

export function showError(form, text) {
  form.querySelector('p').insertAdjacentHTML('beforeend', `<span role="alert">${text}</span>`)
}
