// Puts the tool attributes on a form, and finds out what the browser made of them.
//
// A clash is dangerous: Chromium 156 removes the other tool when the form leaves. So the name is
// checked first.
import type { Host } from '../host/host.js'
import { addWait } from '../page/waits.js'
import { findName } from '../registry/names.js'
import type { ToolStatus } from '../types/store.js'
import type { Definition } from '../types/tool.js'
import { toError } from '../values/errors.js'
import type { SubmitRouter } from '../forms/submit-router.js'
import { membersOf } from '../forms/dom.js'
import { removeAttributes, setAttributes } from './attributes.js'
import type { AnyFormOptions } from '../forms/types.js'
import { answerBrowser } from './calls.js'
import { browserListOf } from './browser-list.js'

/** One form under one name. It reports its status as that changes. */
export interface BrowserRegistration {
  update(definition: Definition): void
  withdraw(): void
}

/** How many readings may miss a form before agents' answers stop waiting for it. */
const MAX_MISSES = 5

/** `cleared`: the name is free, but in quarantine. Only `declared` has the attributes. */
type Phase = 'waiting' | 'cleared' | 'declared'

export function registerWithBrowser(
  router: SubmitRouter,
  owner: { options: AnyFormOptions; nameTaken?(): Error },
  report: (status: ToolStatus, error?: Error) => void,
  host: Host,
  name: string,
): BrowserRegistration {
  const { form } = router
  const { ownerDocument } = membersOf(form)
  const list = browserListOf(host, ownerDocument)
  const calls = answerBrowser(router, owner, host, list, name)
  const clash = owner.nameTaken!()
  let phase: Phase = 'waiting'
  let definition: Definition
  let written: string | undefined
  let misses = 0
  let release: (() => void) | undefined

  function setWaiting(isWaiting: boolean) {
    if (isWaiting) return void (release ??= addWait(`the registration of "${name}"`))
    release?.()
    release = undefined
  }

  function declare() {
    const autoSubmit = !!owner.options.autoSubmit
    const next = JSON.stringify([definition.description, autoSubmit])
    // A change would end the call that waits for the person. It is made once that has gone.
    if (phase === 'declared' && (next === written || router.pending)) return
    phase = 'declared'
    written = next
    misses = 0
    setWaiting(true)
    setAttributes(form, definition, autoSubmit)
    list.read()
  }

  function refuse(error: Error) {
    phase = 'waiting'
    removeAttributes(form)
    setWaiting(false)
    report('error', error)
  }

  function onRead(isListed: boolean, isDeclared: boolean) {
    if (phase === 'declared') {
      setWaiting(!isListed && ++misses < MAX_MISSES)
      if (release) list.read()
      return report(isListed ? 'registered' : 'pending')
    }
    if (isListed || isDeclared || findName(ownerDocument, name)?.isRegistered())
      return refuse(clash)
    if (phase === 'cleared') return

    if (list.isQuarantined(name)) {
      phase = 'cleared'
      // The call that has the name in quarantine would wait for itself.
      setWaiting(false)
    } else declare()
    report('pending')
  }

  function onQuarantine() {
    if (phase === 'waiting') return
    if (list.isQuarantined(name)) {
      // Without its name the form is no tool, and nothing that the app does to it cancels the call.
      phase = 'cleared'
      membersOf(form).removeAttribute('toolname')
      setWaiting(false)
      list.read()
    } else if (findName(ownerDocument, name)?.isRegistered()) refuse(clash)
    else declare()
  }

  setWaiting(true)
  const remove = list.add(name, {
    onRead,
    onReadError: (error) => refuse(toError(error)),
    onActivated: () => phase === 'declared' && calls.onActivated(),
    onQuarantine,
  })

  return {
    update(next) {
      const isFirst = !definition
      definition = next
      calls.update()
      if (phase === 'declared') declare()
      if (isFirst) report('pending')
    },
    withdraw() {
      calls.stop()
      remove()
      removeAttributes(form)
      setWaiting(false)
    },
  }
}
