// Puts the declarative attributes on a form, and lets the browser list it where that is sound.
import { findFormHost, isSound } from '../host/forms.js'
import { findHost } from '../host/host.js'
import type { DefinitionTracker } from '../tool/definition-tracker.js'
import { isEnabled, isEnabledInScope } from '../tool/enabled.js'
import type { InnerTool } from '../tool/store.js'
import type { ToolStatus } from '../types/store.js'
import type { Desk } from './desk.js'
import { membersOf } from './dom.js'
import { offerNatively } from './native/offer.js'
import { mayRoundUnseen } from './native/rounding.js'
import { needsScript, removeAttributes, setAttributes, type Offer } from './offer.js'
import type { AnyFormOptions } from './types.js'

type Report = (status: ToolStatus, error?: Error) => void

export interface Declaration {
  /** The browser's own engine can serve the form as it is now. */
  isUsable(): boolean
  readFields(): void
  /** An option has changed that the attributes depend on, and the definition does not. */
  isOutdated(): boolean
  /** Returns whether the browser lists the form. Its status then goes to `report`. */
  sync(report: Report): boolean
  stop(): void
}

export function createDeclaration(
  desk: Desk,
  tool: InnerTool<AnyFormOptions> & { tracker: DefinitionTracker },
): Declaration {
  const { form } = desk
  const formHost = () => findFormHost(membersOf(form).ownerDocument)
  const readOptions = ({ options } = tool) =>
    `${!options.autoSubmit} ${!options.unavailable} ${needsScript(options)}`
  /** The browser's own engine could submit another number than the agent sent. */
  let mayRound = false
  let optionsRead: string | undefined
  let isMarked = false
  let listed: { offer: Offer; name: string; host: unknown } | undefined

  function isUsable() {
    const host = formHost()
    return !!host && isSound(host) && !needsScript(tool.options) && !mayRound
  }

  function withdraw() {
    const old = listed
    listed = undefined
    old?.offer.withdraw()
  }

  /** Where the browser ignores the attributes they do no harm, and an extension may read them. */
  function markForExtensions() {
    const definition =
      isEnabled(tool.options) && !tool.heldBackBy() && !tool.tracker.error() && tool.definition
    const wasMarked = isMarked
    isMarked = !!definition && !needsScript(tool.options) && !formHost()
    if (definition && isMarked) setAttributes(form, definition, !!tool.options.autoSubmit)
    else if (wasMarked) removeAttributes(form)
  }

  function sync(report: Report) {
    optionsRead = readOptions()
    const { name, definition } = tool
    const host = findHost(tool.document)
    // The browser would end a call that waits for the person, which a modal must not do.
    if (
      listed &&
      desk.visit &&
      !tool.isDetached &&
      isEnabledInScope(tool.options) &&
      tool.heldBackBy()
    )
      return true

    const isListed = name?.holder() === tool && host && definition && isUsable()
    if (!isListed || listed?.name !== definition.name || listed?.host !== host) withdraw()
    markForExtensions()
    if (!isListed) return false

    if (!listed) {
      // Attributes written by hand would have the browser list the form as well.
      removeAttributes(form)
      listed = {
        offer: offerNatively(desk, tool, report, host, definition.name),
        name: definition.name,
        host,
      }
    }
    listed.offer.update(definition)
    return true
  }

  return {
    isUsable,
    readFields() {
      mayRound = mayRoundUnseen(form)
      if (!listed && formHost()) removeAttributes(form)
    },
    isOutdated: () => readOptions() !== optionsRead,
    sync,
    stop() {
      withdraw()
      if (isMarked) removeAttributes(form)
    },
  }
}
