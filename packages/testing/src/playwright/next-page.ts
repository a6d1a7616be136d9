// A call that loads another page is answered with the list of that page's JSON-LD blocks.
import { evaluateIn, type PageTool } from './page-tools.js'
import type { Session } from './protocol.js'

/** Runs in the next page. The SDK removes its block once the page's tools are registered. */
const WAIT_FOR_TOOLS = `new Promise((resolve) => {
  const check = () => document.getElementById('webmcp-answer') || resolve()
  new MutationObserver(check).observe(document.head, { childList: true })
  setTimeout(resolve, 10000)
  check()
})`

export const pageLeft = ({ name }: PageTool) =>
  new Error(`The page left during the call to "${name}".`)

/** Resolves to the SDK's answer among `blocks`, once the page that gave it has its tools. */
export async function answerOfNextPage(session: Session, tool: PageTool, blocks: unknown) {
  if (!Array.isArray(blocks)) return blocks
  const answer: unknown = blocks.find(
    (block) => Array.isArray(block?.content) && 'isError' in block,
  )
  // The browser's own forms are meant to be answered by the site's blocks.
  if (!answer && tool.isForm) return blocks
  if (!answer) throw pageLeft(tool)
  // This fails if the page leaves in its turn, and the answer still holds.
  await evaluateIn(session, tool.frameId, WAIT_FOR_TOOLS).catch(() => {})
  return answer
}
