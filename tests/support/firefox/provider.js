// Lets Vitest run test files in Firefox. Its own providers need a patched build or a driver's download.
import { fileURLToPath } from 'node:url'
import { defineBrowserProvider } from '@vitest/browser'
import { launchFirefox } from '../../../scripts/firefox.js'
import { USER_EVENTS } from './user-events.js'

/** The locators of Playwright's provider only build selectors, so they serve any browser. */
const LOCATORS = new URL('locators.js', import.meta.resolve('@vitest/browser-playwright'))

function providerFactory(project) {
  for (const [name, command] of Object.entries(USER_EVENTS)) {
    project.browser.registerCommand(`__vitest_${name}`, command)
  }
  let browser
  let page
  return {
    name: 'puppeteer',
    supportsParallelism: false,
    initScripts: [fileURLToPath(LOCATORS), `${import.meta.dirname}/find-element.js`],
    getCommandsContext: () => ({ page }),
    async openPage(_, url) {
      const { headless } = project.config.browser
      browser ??= await launchFirefox({ headless, defaultViewport: { width: 1280, height: 1024 } })
      page = await browser.newPage()
      await page.goto(url, { timeout: 0 })
    },
    close: () => browser?.close(),
  }
}

export const firefoxProvider = () =>
  defineBrowserProvider({ name: 'puppeteer', supportedBrowser: ['firefox'], providerFactory })
