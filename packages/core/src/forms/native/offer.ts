// Puts the tool attributes on a form, and finds out what the browser made of them.
//
// A clash is dangerous: Chromium 156 removes the other tool when the form leaves. So the name is
// checked first.
import type { Host } from '../../host/host.js'
import { addWait } from '../../page/waits.js'
import { findName } from '../../registry/names.js'
import type { ToolStatus } from '../../types/store.js'
import type { Definition } from '../../types/tool.js'
import { toError } from '../../values/errors.js'
import type { Desk } from '../desk.js'
import { membersOf } from '../dom.js'
import { removeAttributes, setAttributes, type Offer } from '../offer.js'
import type { AnyFormOptions } from '../types.js'
import { answerBrowser } from './calls.js'
import { listingOf } from './listing.js'

/** How many readings may miss a form before agents' answers stop waiting for it. */
const MAX_MISSES = 5

/** `cleared`: the name is free, but in quarantine. Only `offered` has the attributes. */
type Phase = 'waiting' | 'cleared' | 'offered'

export function offerNatively(
  desk: Desk,
  owner: { options: AnyFormOptions; nameTaken?(): Error },
  report: (status: ToolStatus, error?: Error) => void,
  host: Host,
  name: string,
): Offer {
  const { form } = desk
  const { ownerDocument } = membersOf(form)
  const listing = listingOf(host, ownerDocument)
  const calls = answerBrowser(desk, owner, host, listing, name)
  const clash = owner.nameTaken!()
  let phase: Phase = 'waiting'
  let definition: Definition
  let declared: string | undefined
  let misses = 0
  let release: (() => void) | undefined

  function setHold(isHeld: boolean) {
    if (isHeld) return void (release ??= addWait(`the registration of "${name}"`))
    release?.()
    release = undefined
  }

  function declare() {
    const autoSubmit = !!owner.options.autoSubmit
    const next = JSON.stringify([definition.description, autoSubmit])
    // A change would end the call that waits for the person. It is made once that has gone.
    if (phase === 'offered' && (next === declared || desk.visit)) return
    phase = 'offered'
    declared = next
    misses = 0
    setHold(true)
    setAttributes(form, definition, autoSubmit)
    listing.read()
  }

  function refuse(error: Error) {
    phase = 'waiting'
    removeAttributes(form)
    setHold(false)
    report('error', error)
  }

  function onRead(isListed: boolean, isDeclared: boolean) {
    if (phase === 'offered') {
      setHold(!isListed && ++misses < MAX_MISSES)
      if (release) listing.read()
      return report(isListed ? 'registered' : 'pending')
    }
    if (isListed || isDeclared || findName(ownerDocument, name)?.isRegistered())
      return refuse(clash)
    if (phase === 'cleared') return

    if (listing.isQuarantined(name)) {
      phase = 'cleared'
      // The call that has the name in quarantine would wait for itself.
      setHold(false)
    } else declare()
    report('pending')
  }

  function onQuarantine() {
    if (phase === 'waiting') return
    if (listing.isQuarantined(name)) {
      // Without its name the form is no tool, and nothing that the app does to it cancels the call.
      phase = 'cleared'
      membersOf(form).removeAttribute('toolname')
      setHold(false)
      listing.read()
    } else if (findName(ownerDocument, name)?.isRegistered()) refuse(clash)
    else declare()
  }

  setHold(true)
  const remove = listing.add(name, {
    onRead,
    onReadError: (error) => refuse(toError(error)),
    onActivated: () => phase === 'offered' && calls.onActivated(),
    onQuarantine,
  })

  return {
    update(next) {
      const isFirst = !definition
      definition = next
      calls.update()
      if (phase === 'offered') declare()
      if (isFirst) report('pending')
    },
    withdraw() {
      calls.stop()
      remove()
      removeAttributes(form)
      setHold(false)
    },
  }
}
