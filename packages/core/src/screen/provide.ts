// The part of `followScreen` that the lazy entries need before the rule has loaded.
import { inDevelopment } from '../dev/mode.js'
import { addScreenFinder, hasScreenFinders, modalScopes, type FindScreen } from '../page/screen.js'
import { startedTools } from '../page/tools.js'

function syncAll() {
  inDevelopment((advice) => advice.noteFollowing(hasScreenFinders()))
  for (const placed of [...modalScopes(), ...startedTools()]) placed.sync()
}

/** Has tools follow the screen that `find` gives. Returns the function that stops. */
export function provideScreen(find: FindScreen): () => void {
  const remove = addScreenFinder(find)
  syncAll()
  return () => {
    remove()
    syncAll()
  }
}
