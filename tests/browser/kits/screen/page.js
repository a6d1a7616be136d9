// What the page of every kit has in common.
import { onTestFinished } from 'vitest'

export const CLOSED = { tab: 0, dialog: false, inner: false }

/** Each tool changes the page's state to its arguments. */
export const toolNamed = (name, set) => ({
  name,
  description: 'Changes the page.',
  execute: (change) => void set(change),
})

/** One kit's styles must not reach the next one's page. */
export function useStyles(css) {
  const style = document.head.appendChild(document.createElement('style'))
  style.textContent = css
  onTestFinished(() => style.remove())
}
