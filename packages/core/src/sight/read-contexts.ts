// The contexts that an agent may see now, with their values.
import { hasLeft } from '../dom/dialogs.js'
import { toElements } from '../dom/elements.js'
import { accessibleName } from '../dom/names.js'
import { isPrivate } from '../dom/private.js'
import { isEnabled } from '../tool/enabled.js'
import { heldBackBy } from '../tool/held-back.js'
import { errorText } from '../values/errors.js'
import { toJson } from '../values/json.js'
import { startedContexts } from './contexts.js'
import { readElement, type SeenElement } from './element/read-element.js'
import type { PageContextOptions } from './types.js'

/** Of one context's JSON. More would fill a model's whole window. */
const MAX_CHARACTERS = 100_000

const ATTRIBUTE = 'data-webmcp-context'

/** What `read_page` tells of a context beside its description. */
export interface Reading extends Omit<SeenElement, 'value'> {
  /** A copy, which a change that the app makes in place does not reach. */
  value?: unknown
  error?: string
}

export interface SeenContext {
  description: string
  isUntrusted: boolean
  reading: Reading
}

/** A `value` that is `undefined`, as while it loads, is still a value: the element stays unread. */
const readsElement = (options: PageContextOptions) => !('value' in options)

function contextsInHtml(): PageContextOptions[] {
  return [...document.querySelectorAll(`[${ATTRIBUTE}]`)].map((element) => ({
    name: element.getAttribute(ATTRIBUTE)!.trim(),
    description: accessibleName(element) || 'As the page shows it.',
    element,
  }))
}

function shownElements({ element }: PageContextOptions): Element[] {
  return (toElements(element) ?? []).filter((each) => !hasLeft(each) && !isPrivate(each))
}

/** Gives nothing for an element that is not shown. */
function read(options: PageContextOptions): Reading | undefined {
  if (readsElement(options)) {
    if (!('element' in options)) return { error: 'It has neither a value nor an element.' }
    const elements = shownElements(options)
    return elements.length ? (toJson(readElement(elements)) as Reading) : undefined
  }
  const given = options.value
  const value = toJson(typeof given === 'function' ? given() : given)
  if (JSON.stringify(value).length <= MAX_CHARACTERS) return { value }
  return { error: `It has over ${MAX_CHARACTERS} characters.` }
}

function readOrFail(options: PageContextOptions): Reading | undefined {
  try {
    return read(options)
  } catch (error) {
    return { error: errorText(error) }
  }
}

export function readContexts(): Map<string, SeenContext> {
  const offered = [...contextsInHtml(), ...startedContexts()].filter(
    (options) => options.name && isEnabled(options) && !heldBackBy(options),
  )
  const newest = new Map<string, SeenContext>()
  // The newest first, so that the value of one that it shadows is never read.
  for (const options of offered.reverse()) {
    const reading = !newest.has(options.name) && readOrFail(options)
    if (!reading) continue
    const isUntrusted = !!options.untrusted || readsElement(options)
    newest.set(options.name, { description: options.description, isUntrusted, reading })
  }
  return new Map([...newest].reverse())
}
