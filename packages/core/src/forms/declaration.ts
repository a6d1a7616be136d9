// Puts the tool attributes on a form, and finds out what the browser made of them.
//
// The browser reports nothing about a form that it refuses, and a clash is dangerous: Chromium 150
// crashes the tab, and 156 removes the other tool when the form leaves. So the name is checked first.
import { errorText, isError } from '../call/errors.js'
import { belongsTo, unwatchTools, watchTools, type Host } from '../host/host.js'
import { nextTask } from '../host/task.js'
import { monitors } from '../tool/monitor.js'
import { isClaimed } from '../registry/names.js'
import type { ToolStatus } from '../tool/types.js'

export interface Declared {
  name: string
  description: string
  autoSubmit: boolean
}

export interface Declaration {
  /** Takes the tool from the browser, but keeps its name from other forms. */
  suspend(): void
  resume(): void
  withdraw(): void
}

interface NameHolder {
  host: Host
  name: string
}

/** The forms that have their name, and the checks of those that wait for one. */
const holders = new Set<NameHolder>()
const rechecks = new Set<() => void>()

function setAttributes(form: HTMLFormElement, { name, description, autoSubmit }: Declared) {
  form.toggleAttribute('toolautosubmit', autoSubmit)
  form.setAttribute('tooldescription', description)
  form.setAttribute('toolname', name)
}

export function removeAttributes(form: HTMLFormElement): void {
  for (const name of ['toolname', 'tooldescription', 'toolautosubmit']) form.removeAttribute(name)
}

/** Without form tools there is nothing to check. An extension may still read the attributes. */
export function declareWithoutHost(form: HTMLFormElement, declared: Declared): Declaration {
  setAttributes(form, declared)
  return { suspend() {}, resume() {}, withdraw: () => removeAttributes(form) }
}

export function declare(
  form: HTMLFormElement,
  host: Host,
  declared: Declared,
  report: (status: ToolStatus, error?: Error) => void,
): Declaration {
  const { name } = declared
  const self: NameHolder = { host, name }
  const clash = new Error(
    `The tool name "${name}" is already taken by another tool. Rename one of them; this form registers once the name is free.`,
  )
  let phase: 'waiting' | 'offered' | 'registered' | 'suspended' | 'withdrawn' = 'waiting'
  let isListed = false
  let isChecking = false
  let isStale = false

  const isWantedByOthers = () =>
    isClaimed(host, name) ||
    [...holders].some((other) => other !== self && other.host === host && other.name === name)

  function offer() {
    phase = 'offered'
    holders.add(self)
    setAttributes(form, declared)
  }

  function giveUp(next: 'waiting' | 'withdrawn') {
    phase = next
    removeAttributes(form)
    if (holders.delete(self)) rechecks.forEach((recheck) => recheck())
  }

  function refuse(error: Error) {
    giveUp('waiting')
    report('error', error)
  }

  function advance() {
    if (phase === 'waiting') {
      if (isListed || isWantedByOthers()) return report('error', clash)
      offer()
      report('pending')
    } else if (phase === 'offered' || phase === 'registered') {
      if (isListed && !form.isConnected) return refuse(clash)
      phase = isListed ? 'registered' : 'offered'
      report(isListed ? 'registered' : 'pending')
    }
  }

  /** One `getTools` at a time, however many changes arrive. An overtaken answer is dropped. */
  async function check() {
    isStale = true
    if (isChecking) return
    isChecking = true
    try {
      while (isStale && phase !== 'withdrawn') {
        isStale = false
        const tools = (await host.getTools?.()) ?? []
        isListed = tools.some((tool) => tool.name === name && belongsTo(tool, form.ownerDocument))
        if (!isStale) advance()
      }
    } catch (error) {
      if (phase !== 'withdrawn') refuse(isError(error) ? error : new Error(errorText(error)))
    }
    isChecking = false
  }

  /** The browser registers a form a task after it gets the attributes. A script can get in first. */
  function yieldToScripts() {
    if (phase === 'offered' && isClaimed(host, name)) refuse(clash)
  }

  watchTools(host, check)
  rechecks.add(check)
  monitors.add(yieldToScripts)
  void check()

  return {
    suspend() {
      phase = 'suspended'
      isListed = false
      isStale = true
      form.removeAttribute('toolname')
    },
    resume() {
      if (phase !== 'suspended') return
      if (isListed || isClaimed(host, name)) refuse(clash)
      else offer()
      void nextTask().then(check)
      isStale = true
    },
    withdraw() {
      unwatchTools(host, check)
      rechecks.delete(check)
      monitors.delete(yieldToScripts)
      giveUp('withdrawn')
    },
  }
}
