import { hasLazyTools } from '../../packages/core/src/page/lazy-tools.js'
import { topModal } from '../../packages/core/src/page/modals.js'
import { startedTools } from '../../packages/core/src/page/tools.js'
import { runWaitChecks } from '../../packages/core/src/page/wait-checks.js'
import { openWaits } from '../../packages/core/src/page/waits.js'

/** What core holds on to for the page, which on a server must be nothing. */
export async function kept() {
  const all = [...startedTools(), ...openWaits(), ...(await runWaitChecks())]
  return [...all, topModal(), hasLazyTools()].filter(Boolean)
}
