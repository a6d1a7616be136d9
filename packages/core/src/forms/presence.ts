// Chooses a form's engine, and keeps the form listed through it while it has its name.
import { findFormHost, isSound } from '../host/forms.js'
import type { Host } from '../host/host.js'
import type { Owner } from '../registry/ownership.js'
import type { Definition } from '../tool/definition.js'
import type { Desk } from './desk.js'
import { membersOf } from './dom.js'
import { nameTaken, queueFor, type Place } from './names.js'
import { offerNatively } from './native/offer.js'
import { needsScript, removeAttributes, setAttributes, type Offer } from './offer.js'
import { offerScripted } from './scripted/offer.js'
import type { AnyFormOptions } from './types.js'

/** What the store wants agents to see. */
export interface Wish {
  desk: Desk | undefined
  host: Host | undefined
  /** Missing while the tool is disabled, held back or faulty. */
  definition: Definition | undefined
  /** It has a definition, and its form is on the page. */
  isOffered: boolean
  /** The browser's own engine could submit another number than the agent sent. */
  mayRound: boolean
  /** Only a modal keeps it from being offered. */
  isHeldBack: boolean
  fault: Error | undefined
  /** A change to it is reported afresh. */
  warning: Error | undefined
}

/** A place in the queue for a name, and once that is the first, the listing. */
interface Standing {
  desk: Desk
  host: Host
  name: string
  place: Place
  clash: Error
  isNative?: boolean
  offer?: Offer | undefined
}

export function createPresence(tool: Owner & { options: AnyFormOptions }): {
  show(wish: Wish): void
} {
  let wish: Wish
  let shown: unknown[] = []
  let standing: Standing | undefined
  let marked: HTMLFormElement | undefined

  function stepDown() {
    const old = standing
    standing = undefined
    old?.offer?.withdraw()
    old?.place.leave()
  }

  /** Where the browser ignores the attributes they do no harm, and an extension may read them. */
  function markForExtensions({ desk, definition }: Wish) {
    const isMarked =
      desk &&
      definition &&
      !needsScript(tool.options) &&
      !findFormHost(membersOf(desk.form).ownerDocument)
    const form = isMarked ? desk.form : undefined
    if (marked && marked !== form) removeAttributes(marked)
    if (form) setAttributes(form, definition!, !!tool.options.autoSubmit)
    marked = form
  }

  function list(desk: Desk, host: Host, definition: Definition) {
    const { name } = definition
    const { ownerDocument } = membersOf(desk.form)
    standing ??= {
      desk,
      host,
      name,
      place: queueFor(ownerDocument, name, apply),
      clash: nameTaken(name),
    }
    if (!standing.place.isFirst()) return tool.report('error', standing.clash)

    const formHost = findFormHost(ownerDocument)
    const isNative = !!formHost && isSound(formHost) && !needsScript(tool.options) && !wish.mayRound
    if (!standing.offer || standing.isNative !== isNative) {
      standing.offer?.withdraw()
      // Attributes written by hand would have the browser list the form as well.
      if (formHost) removeAttributes(desk.form)
      standing.isNative = isNative
      standing.offer = isNative
        ? offerNatively(desk, tool, host, name)
        : offerScripted(tool, host, ownerDocument, name)
    }
    standing.offer.update(definition)
  }

  function apply() {
    const { desk, host, definition, isOffered, isHeldBack, fault } = wish
    // The browser would end a call that waits for the person, which a modal must not do.
    if (isHeldBack && standing?.isNative && standing.desk.visit) return

    const isListed = isOffered && desk && host && definition
    const staysPut = isListed && standing?.desk === desk && standing.host === host
    if (!staysPut || standing?.name !== definition.name) stepDown()
    markForExtensions(wish)
    if (isListed) list(desk, host, definition)
    else if (fault) tool.report('error', fault)
    else tool.report(host && definition ? 'pending' : 'idle')
  }

  return {
    show(next) {
      const { autoSubmit, unavailable, enabled } = tool.options
      const facts = [
        ...Object.values(next),
        ...[tool.subject, next.desk?.visit, needsScript(tool.options)],
        ...[!autoSubmit, unavailable, !enabled],
      ]
      if (facts.every((fact, index) => fact === shown[index])) return
      shown = facts
      wish = next
      apply()
    },
  }
}
