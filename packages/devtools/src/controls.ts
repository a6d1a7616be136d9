// The page's own controls, and how much of them the inspector hides.

const CONTROLS =
  'a[href], button, input, select, textarea, summary, label, [contenteditable], [role=button], [tabindex="0"]'

/** Whether `cover`, which is in the lower right of the window, hides the middle of `control`. */
export function hides(cover: Element, control: Element): boolean {
  const { left, top } = cover.getBoundingClientRect()
  const { x, y, width, height } = control.getBoundingClientRect()
  return cover.checkVisibility() && x + width / 2 > left && y + height / 2 > top
}

/** The share of the area of `control` that lies in `box`. */
export function shareIn(box: DOMRect, control: DOMRect): number {
  const width = Math.min(box.right, control.right) - Math.max(box.left, control.left)
  const height = Math.min(box.bottom, control.bottom) - Math.max(box.top, control.top)
  return width > 0 && height > 0 ? (width * height) / (control.width * control.height) : 0
}

/** Also those in the page's shadow roots, but not those in `skipped`. */
export function controlsIn(root: ParentNode, skipped: Element): Element[] {
  return [...root.querySelectorAll('*')].flatMap((node) => [
    ...(node.matches(CONTROLS) && node.checkVisibility() ? [node] : []),
    ...(node.shadowRoot && node !== skipped ? controlsIn(node.shadowRoot, skipped) : []),
  ])
}
