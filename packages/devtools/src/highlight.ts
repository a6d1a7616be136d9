// Outlines a tool's elements. The outlines are the inspector's own, so the page does not change.
import { element } from './element.js'

/** In the coordinates of the inspector's document, also for an element in a frame. */
function boxOf(target: Element): DOMRect {
  const box = target.getBoundingClientRect()
  const frame = target.ownerDocument !== document && target.ownerDocument.defaultView?.frameElement
  if (frame) {
    const { x, y } = boxOf(frame)
    box.x += x + frame.clientLeft
    box.y += y + frame.clientTop
  }
  return box
}

function outlineOf({ x, y, width, height }: DOMRect) {
  const outline = element('div', { className: 'highlight' })
  Object.assign(outline.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  })
  return outline
}

let outlines: HTMLElement[] = []

function clear() {
  for (const outline of outlines.splice(0)) outline.remove()
}

/** Outlines what `find` gives while the pointer or the focus is on `row`. */
export function highlightFrom(row: HTMLElement, find: () => Element[]): void {
  function show() {
    clear()
    outlines = find()
      .map(boxOf)
      .filter(({ width, height }) => width || height)
      .map(outlineOf)
    const root = row.getRootNode() as ShadowRoot
    root.append(...outlines)
    // They would stay behind as the page moves.
    addEventListener('scroll', clear, { capture: true, once: true })
  }
  for (const type of ['pointerenter', 'focus']) row.addEventListener(type, show)
  for (const type of ['pointerleave', 'blur']) row.addEventListener(type, clear)
}
