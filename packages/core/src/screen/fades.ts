// Waits for a dialog or a pane that is fading in or out. A kit marks it as closed only afterwards.
import { addWait } from '../page/waits.js'
import { isOverlay } from './reach.js'
import type { Watch } from './watch.js'

/** Longer than any fade. */
const MAX_FADE_MS = 3000
/** Vue starts a transition two frames after the change. */
const QUIET_FRAMES = 3
/** A hidden tab has no frames. */
const MAX_FRAME_MS = 250
const FADING_PROPERTY = /opacity|visibility|display|transform|translate|scale|height/i

function isFade({ playState, effect }: Animation, { watched }: Watch): boolean {
  const keyframes = effect as KeyframeEffect
  const { target } = keyframes
  if (playState !== 'running' || !target || keyframes.pseudoElement) return false
  return (
    Number(keyframes.getComputedTiming().endTime) <= MAX_FADE_MS &&
    FADING_PROPERTY.test(keyframes.getKeyframes().flatMap(Object.keys).join()) &&
    // A kit may show its dialog only once the backdrop has faded in.
    (watched.has(target) || (isOverlay(target) && target.clientHeight > innerHeight / 2))
  )
}

function nextFrame() {
  return new Promise((resolve) => {
    requestAnimationFrame(resolve)
    setTimeout(resolve, MAX_FRAME_MS)
  })
}

/** `hasChanged`: something has happened from which a fade may yet start. */
export async function awaitFades(watch: Watch, hasChanged: boolean): Promise<void> {
  // jsdom has no animations.
  if (!document.getAnimations) return
  const deadline = performance.now() + MAX_FADE_MS
  let frames = hasChanged && !document.hidden ? QUIET_FRAMES : 0
  let endWait: (() => void) | undefined
  while (performance.now() < deadline) {
    const animations = [...watch.roots].flatMap((root) => root.getAnimations())
    if (animations.some((animation) => isFade(animation, watch))) {
      endWait ??= addWait('a dialog or pane that is fading')
      frames = document.hidden ? 1 : QUIET_FRAMES
    }
    if (!frames--) break
    await nextFrame()
  }
  endWait?.()
}
