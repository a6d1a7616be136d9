import { addAddressReader } from '../dom/address.js'
import { followPageLoads } from '../loads/follow-page-loads.js'
import { addCallWatcher } from '../page/call-watcher.js'
import { forgetMoves } from '../page/moves.js'
import { addWaitCheck } from '../page/wait-checks.js'
import { commitContexts } from './contexts.js'
import { createPageBlocks, loadChanges } from './page-block.js'
import { createReadPageTool } from './read-page.js'
import type { DescribePageOptions } from './types.js'

/**
 * Lets agents see the page: it offers `read_page`, and ends each answer with what its call changed.
 * Call it once. It does nothing on a server. Returns the function that stops.
 * @example const stop = describePage({ url: () => location.pathname })
 */
export function describePage(options: DescribePageOptions = {}): () => void {
  const settings = { ...options, name: options.name ?? 'read_page', lastSeen: new Map() }
  const tool = createReadPageTool(settings)
  // As part of settling, since a page may begin to load while its contexts are rendered.
  const stops = [tool.stop, addWaitCheck(commitContexts), followPageLoads(options), forgetMoves]
  const { url } = settings
  // A function of its own, so that to stop one call leaves the others.
  if (url) stops.push(addAddressReader(() => url()))
  if (settings.changes !== false) {
    stops.push(addCallWatcher(createPageBlocks(settings)))
    // Its state changes once there is a host, which is before a deploy can take the chunk.
    tool.subscribe(loadChanges)
  }
  tool.start()
  return () => stops.forEach((stop) => stop())
}
