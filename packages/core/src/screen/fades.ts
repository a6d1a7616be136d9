// Waits for a dialog or a pane that is fading in or out. A kit marks it as closed only afterwards.
import { isBackdrop } from '../dom/clicks.js'
import { nextFrame } from '../dom/frames.js'
import { isEntering, isLeaving } from '../dom/leaving.js'
import { afterDueTimers } from '../host/timers.js'
import { addWait } from '../page/waits.js'
import type { Watch } from './watch.js'

/** Longer than any fade. */
const MAX_FADE_MS = 3000
/** Vue starts a transition two frames after the change. */
const QUIET_FRAMES = 3
/** A kit's own timer for the end of a fade runs a little longer than the fade. */
const TIMER_SLACK_MS = 60
const FADING_PROPERTY = /opacity|visibility|display|transform|translate|scale|height/i

/** In a hidden tab an animation may never start, and would be waited for again and again. */
const outlasted = /* @__PURE__ */ new WeakSet<Animation>()

function isFade({ playState, effect }: Animation, { watched }: Watch): boolean {
  const keyframes = effect as KeyframeEffect
  const { target } = keyframes
  if (playState !== 'running' || !target || keyframes.pseudoElement) return false
  return (
    Number(keyframes.getComputedTiming().endTime) <= MAX_FADE_MS &&
    FADING_PROPERTY.test(keyframes.getKeyframes().flatMap(Object.keys).join()) &&
    // A kit may show its dialog only once the backdrop has faded in.
    (watched.has(target) || isBackdrop(target))
  )
}

/**
 * In a hidden tab no event says that an animation has ended, so only a kit's own timer can go on from
 * there. Such timers go with transitions, and do not matter for what has said where it is going.
 */
function hasTimer(fade: Animation): boolean {
  const target = (fade.effect as KeyframeEffect).target!
  if (outlasted.has(fade)) return false
  return 'transitionProperty' in fade && !isLeaving(target) && !isEntering(target)
}

/** A hidden tab wakes once a second, so one timer has to outlast all of `fades`. */
async function outlast(fades: Animation[]) {
  const durations = fades.map(({ effect }) => Number(effect!.getComputedTiming().endTime))
  await new Promise((resolve) => setTimeout(resolve, Math.max(...durations) + TIMER_SLACK_MS))
  await afterDueTimers()
  for (const fade of fades) outlasted.add(fade)
}

/** `hasChanged`: something has happened from which a fade may yet start. */
export async function awaitFades(watch: Watch, hasChanged: boolean): Promise<void> {
  // jsdom has no animations.
  if (!document.getAnimations) return
  const deadline = performance.now() + MAX_FADE_MS
  let frames = hasChanged ? QUIET_FRAMES : 0
  let endWait: (() => void) | undefined
  while (performance.now() < deadline) {
    const animations = [...watch.roots].flatMap((root) => root.getAnimations())
    const fades = animations.filter(
      (animation) => isFade(animation, watch) && (!document.hidden || hasTimer(animation)),
    )
    if (fades.length) {
      endWait ??= addWait('a dialog or pane that is fading')
      frames = QUIET_FRAMES
    }
    if (document.hidden ? !fades.length : !frames--) break
    await (document.hidden ? outlast(fades) : nextFrame())
  }
  endWait?.()
}
