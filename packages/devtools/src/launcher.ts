// Keeps the button that opens the panel off the page's controls, which may be unable to scroll away.
import { controlsIn, shareIn } from './controls.js'

const MARGIN = 12
/** The end of a wide row may be covered. The button would otherwise jump about over every list. */
const HARMLESS_SHARE = 0.15

/** Up the right edge of the window, and then up the left one. */
function placesFor({ width, height }: DOMRect): DOMRect[] {
  const { clientWidth } = document.documentElement
  const places = []
  for (const x of [clientWidth - MARGIN - width, MARGIN]) {
    for (let y = innerHeight - MARGIN - height; y >= 0; y -= height / 2) {
      places.push(new DOMRect(x, y, width, height))
    }
  }
  return places
}

/** Moves `launcher` to the first place where it hides no control, or else to where it hides least. */
export function placeLauncher(launcher: HTMLElement, host: Element): void {
  if (!launcher.offsetHeight) return
  const controls = controlsIn(document, host).map((control) => control.getBoundingClientRect())
  let best: DOMRect | undefined
  let least = Infinity
  for (const place of placesFor(launcher.getBoundingClientRect())) {
    const share = controls.reduce((most, control) => Math.max(most, shareIn(place, control)), 0)
    if (share < least) [best, least] = [place, share]
    if (share <= HARMLESS_SHARE) break
  }
  if (best) launcher.style.inset = `${best.y}px auto auto ${best.x}px`
}
