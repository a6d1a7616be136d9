// A form with `execute` from the main and the lazy entry, and what the browser would send of it.
import { container } from '#support/host.js'
import { replaceHost } from '#support/hostless.js'
import { unloadLazyEntries } from '#support/lazy.js'
import * as main from '@webmcp/core'
import * as lazy from '@webmcp/core/lazy'
import { expect, onTestFinished } from 'vitest'

/** Each is called once in a test. Without a host, a lazy entry never loads the rest. */
export const SETUPS = [
  ['main, with a host', () => main],
  ['lazy, with a host', () => lazy],
  ['main, without a host', () => (replaceHost(), main)],
  ['lazy, without a host', () => (replaceHost(), unloadLazyEntries(), lazy)],
]

/** Resolves to the tool, once it has done all that it does before a person comes. */
export async function start(entry, form, options) {
  const tool = entry.createFormTool(form, { name: 'send', description: 'Sends.', ...options })
  onTestFinished(tool.stop)
  if (document.modelContext) await expect.poll(() => tool.getSnapshot().isRegistered).toBe(true)
  return tool
}

export function formOf(html) {
  const parent = container()
  parent.innerHTML = html
  return parent.querySelector('form')
}

export const query = (data) => String(new URLSearchParams(data))

/** Lists what the browser sends from now on, and keeps the page from leaving. Call it after `start`. */
export function catchSending(signal) {
  const sent = []
  function onNavigate(event) {
    if (event.defaultPrevented) return
    event.preventDefault()
    const { pathname, search } = new URL(event.destination.url)
    sent.push({ pathname, data: event.formData ? query(event.formData) : search.slice(1) })
  }
  navigation.addEventListener('navigate', onNavigate, { signal })
  onTestFinished(() => navigation.removeEventListener('navigate', onNavigate))
  return sent
}
