import { findHost } from '../host/host.js'
import { keep } from '../page/keep.js'
import { addLazyTool, hasClient } from '../page/lazy-tools.js'
import { addWaitCheck } from '../page/wait-checks.js'
import { createFollower, type Follower } from './follower.js'
import { provideScreen } from './provide.js'

/** One for each call of `followScreen` that has not been stopped. */
const users = /* @__PURE__ */ new Set<object>()
let follower: Follower | undefined

/** A visitor without an agent pays for no observer. */
function findFollower() {
  if (users.size && (hasClient() || findHost(document))) follower ??= createFollower()
  return follower
}

function dropUnusedFollower() {
  if (users.size) return
  follower?.stop()
  follower = undefined
}

/**
 * Offers whatever has an element only while a person could reach that element: not while it is
 * hidden, inert or behind a modal dialog. Call it once. Returns the function that stops.
 * @example const stop = followScreen()
 */
export function followScreen(): () => void {
  // A client runs the checks of lazy tools before it lists, so it never sees what is out of reach.
  // A check that stayed would make each call by name wait, by when another record may be on screen.
  const check = () => findFollower() && endCheck()
  const endCheck: () => void = addLazyTool(check)
  const ends = [keep(users, {}), endCheck, addWaitCheck(() => findFollower()?.settle())]
  check()
  // A function of its own, so that to stop one call leaves the others.
  const stopProviding = provideScreen(() => findFollower())
  return () => {
    for (const end of ends) end()
    dropUnusedFollower()
    stopProviding()
  }
}
