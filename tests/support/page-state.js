import { hasLazyTools } from '../../packages/core/src/page/lazy-tools.js'
import { topModal } from '../../packages/core/src/page/modals.js'
import { checkPending } from '../../packages/core/src/page/pending.js'
import { startedTools } from '../../packages/core/src/page/tools.js'
import { waitLabels } from '../../packages/core/src/page/waits.js'

/** What core holds on to for the page, which on a server must be nothing. */
export async function kept() {
  const all = [...startedTools(), ...waitLabels(), ...(await checkPending())]
  return [...all, topModal(), hasLazyTools()].filter(Boolean)
}
