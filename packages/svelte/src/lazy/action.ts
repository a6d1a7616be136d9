import type { ToolState } from '@webmcp/core'
import { untrack } from 'svelte'
import type { ActionHandle } from '../action-binding.js'
import { attach } from '../attach.js'
import type { attachTool as attachEagerTool } from '../attachments.js'
import type { webmcp as eagerWebmcp, WebMCPOptions } from '../webmcp.js'
import { entry, standInFor } from './stand-in.js'

function anyAction(node: Element, options: WebMCPOptions): ActionHandle<WebMCPOptions> {
  if (entry.rest) return entry.rest.webmcp(node, options)

  let real: ActionHandle<WebMCPOptions> | undefined
  let isEnded = false
  const report = (state: ToolState) => untrack(() => options.onStateChange?.(state))
  const standIn = standInFor(
    () => options,
    (rest) => {
      if (!isEnded) real ??= rest.webmcp(node, options)
      return undefined
    },
    report,
  )
  report(standIn.idle)
  standIn.start()

  return {
    update(next) {
      options = next
      real?.update(next)
    },
    destroy() {
      isEnded = true
      standIn.stop()
      real?.destroy()
    },
  }
}

/** As the main entry's `webmcp`, but the rest loads only once something could call the tool. */
export const webmcp = anyAction as unknown as typeof eagerWebmcp

/** As the main entry's `attachTool`, but the rest loads only once something could call the tool. */
export const attachTool = ((options: () => WebMCPOptions) =>
  attach(anyAction, options)) as unknown as typeof attachEagerTool
