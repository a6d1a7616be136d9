import { spokenText } from '../dom/names.js'
import { isShown } from '../dom/visibility.js'

const MAX_TEXT = 200

/**
 * The page's title and first headings, or the empty string. A router's own page for an error has no
 * status, and says so only in its text.
 */
export function describeHeadings(): string {
  const headings = [...document.querySelectorAll('h1, h2, h3')].filter(isShown)
  const texts = headings.map(spokenText).filter(Boolean).slice(0, 3)
  const own = {
    title: document.title.slice(0, MAX_TEXT) || undefined,
    headings: texts.length ? texts.map((text) => text.slice(0, MAX_TEXT)) : undefined,
  }
  return own.title || own.headings ? `The page's own text: ${JSON.stringify(own)}` : ''
}
