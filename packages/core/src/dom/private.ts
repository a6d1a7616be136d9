// What the app keeps from agents, and what the SDK itself puts on the page.
import { PRIVATE } from './private-mark.js'
import { closest } from './tree.js'

export { PRIVATE }

/** It has the mark, or lies inside an element that has. This holds through shadow roots too. */
export const isPrivate = (element: Element): boolean => !!closest(element, PRIVATE)
