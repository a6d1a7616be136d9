// Runs Vitest's page in a tab that is really hidden: frames and transitions stop, and timers fire
// once a second. That is where an agent mostly works.
import { setTimeout as sleep } from 'node:timers/promises'
import { playwright, PlaywrightBrowserProvider } from '@vitest/browser-playwright'

/** Playwright starts Chromium with these, so that no tab is ever slowed down. */
export const FLAGS_AGAINST_THROTTLING = [
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
]

const LINGER_MS = 150
const LINGER_FRAMES = 5

/** The commands behind `userEvent`. A person has to look at the tab to do any of these. */
const PERSON_COMMAND =
  /^__vitest_(click|dblClick|tripleClick|wheel|type|clear|fill|tab|keyboard|selectOptions|hover)$/

/**
 * Playwright keeps each page visible by emulating the focus. Only the session that began that can
 * end it, and Playwright has no public way to that session.
 */
export async function setVisible(page, isVisible) {
  const session = page._connection.toImpl(page).delegate._mainFrameSession._client
  await session.send('Emulation.setFocusEmulationEnabled', { enabled: isVisible })
  await page.evaluate(async (isVisible) => {
    if (document.hidden !== isVisible) return
    await new Promise((resolve) => addEventListener('visibilitychange', resolve, { once: true }))
  }, isVisible)
}

/** Nobody leaves a tab within a few frames of a click, however slowly the machine draws them. */
async function linger(frame) {
  const drawn = frame.evaluate(async (frames) => {
    while (frames--) await new Promise(requestAnimationFrame)
  }, LINGER_FRAMES)
  await Promise.all([drawn, sleep(LINGER_MS)])
}

const whileVisible =
  (command) =>
  async (context, ...args) => {
    await setVisible(context.page, true)
    try {
      return await command(context, ...args)
    } finally {
      await linger(await context.frame())
      await setVisible(context.page, false)
    }
  }

class HiddenTabProvider extends PlaywrightBrowserProvider {
  constructor(project, options) {
    super(project, options)
    for (const [name, command] of Object.entries(project.browser.commands)) {
      if (PERSON_COMMAND.test(name)) project.browser.registerCommand(name, whileVisible(command))
    }
  }

  async openBrowserPage(...args) {
    const page = await super.openBrowserPage(...args)
    const otherTab = await page.context().newPage()
    await otherTab.bringToFront()
    await setVisible(page, false)
    // Vitest's outer page waits for a frame before each file. The tests run in a frame inside it.
    await page.addInitScript(() => {
      if (window === top) window.requestAnimationFrame = (callback) => queueMicrotask(callback)
    })
    return page
  }
}

/** In place of Vitest's `playwright()`. */
export function hiddenTab({ launchOptions }) {
  const options = {
    launchOptions: { ...launchOptions, ignoreDefaultArgs: FLAGS_AGAINST_THROTTLING },
  }
  return {
    ...playwright(options),
    providerFactory: (project) => new HiddenTabProvider(project, options),
  }
}
