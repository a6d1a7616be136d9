// Puts the declarative attributes on a form, and lets the browser list it where that is sound.
import { membersOf } from '../forms/dom.js'
import type { SubmitRouter } from '../forms/submit-router.js'
import type { AnyFormOptions, EngineConnection, FormEngine, FormState } from '../forms/types.js'
import { findHost } from '../host/host.js'
import { isEnabled, isEnabledInScope } from '../tool/enabled.js'
import type { InnerTool } from '../tool/store.js'
import type { ToolStatus } from '../types/store.js'
import { removeAttributes, setAttributes } from './attributes.js'
import { registerWithBrowser, type BrowserRegistration } from './registration.js'
import { mayRoundUnseen } from './rounding.js'
import { findFormHost, isSound } from './support.js'

type Report = (status: ToolStatus, error?: Error) => void

/** The browser's own engine has no place for these. */
function needsScript({ inputSchema, fill, annotations, omit }: AnyFormOptions): boolean {
  return !!(inputSchema || fill || annotations || omit)
}

/**
 * The browser's own engine for forms, as the `engine` of a form tool. The scripted engine serves the
 * form wherever the browser cannot.
 */
export const declarative: FormEngine = { connect }

function connect(
  router: SubmitRouter,
  tool: InnerTool<AnyFormOptions, FormState>,
): EngineConnection {
  const { form } = router
  const formHost = () => findFormHost(membersOf(form).ownerDocument)
  const readOptions = ({ options } = tool) =>
    `${!options.autoSubmit} ${!options.unavailable} ${needsScript(options)}`
  /** The browser's own engine could submit another number than the agent sent. */
  let mayRound = false
  let optionsRead: string | undefined
  let isMarked = false
  let listed: { registration: BrowserRegistration; name: string; host: unknown } | undefined

  function isUsable() {
    const host = formHost()
    return !!host && isSound(host) && !needsScript(tool.options) && !tool.pin && !mayRound
  }

  function withdraw() {
    const old = listed
    listed = undefined
    old?.registration.withdraw()
  }

  /** Where the browser ignores the attributes they do no harm, and an extension may read them. */
  function markForExtensions() {
    const definition =
      isEnabled(tool.options) && !tool.heldBackBy() && !tool.tracker.error() && tool.definition
    const wasMarked = isMarked
    isMarked = !!definition && !tool.pin && !needsScript(tool.options) && !formHost()
    if (definition && isMarked) setAttributes(form, definition, !!tool.options.autoSubmit)
    else if (wasMarked) removeAttributes(form)
  }

  function sync(report: Report) {
    optionsRead = readOptions()
    const { name, definition } = tool
    const host = findHost(tool.document)
    // The browser would end a call that waits for the person, which a modal must not do.
    const isLive = !tool.isDetached && isEnabledInScope(tool.options)
    if (listed && router.pending && isLive && tool.heldBackBy()) return true

    const isListed = name?.holder() === tool && host && definition && isUsable()
    if (!isListed || listed?.name !== definition.name || listed?.host !== host) withdraw()
    markForExtensions()
    if (!isListed) return false

    if (!listed) {
      // Attributes written by hand would have the browser list the form as well.
      removeAttributes(form)
      listed = {
        registration: registerWithBrowser(router, tool, report, host, definition.name),
        name: definition.name,
        host,
      }
    }
    listed.registration.update(definition)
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
