// Runs the browser suites again, in a tab that is really hidden. `userEvent` shows the tab for as
// long as it acts. Each timer takes a second there, and so does each round of `expect.poll`.
import { dirname } from 'node:path'
import { defineConfig } from 'vitest/config'
import { findChromium, LEAN_FLAG, WEBMCP_FLAG } from '../scripts/chromium.js'
import main from '../vitest.config.js'
import { hiddenTab } from './support/hidden-tab.js'
import { librariesImportedIn } from './support/prebundle.js'

const ROOT = dirname(import.meta.dirname)

/** What only a hidden tab can get wrong. These files wait for few timers, so CI runs them. */
const QUICK = 'tests/browser/**/hidden-tab*.test.{js,jsx}'
const LONG = 'tests/browser/{screen,page,forms,kits}/**/*.test.{js,jsx}'
/** A thousand calls would take an hour. */
const TOO_LONG = 'tests/browser/forms/random-forms.test.js'

const launchOptions = { executablePath: await findChromium(), args: [WEBMCP_FLAG, LEAN_FLAG] }

function hidden(name, base, include, exclude) {
  const project = main.test.projects.find(({ test }) => test.name === base)
  const { browser, expect } = project.test
  return {
    ...project,
    root: ROOT,
    optimizeDeps: { include: librariesImportedIn(ROOT, [include, 'tests/browser/kits']) },
    test: {
      ...project.test,
      name,
      include: [include],
      exclude,
      setupFiles: 'tests/support/hidden-tab-setup.js',
      testTimeout: 90_000,
      expect: { ...expect, poll: { ...expect.poll, timeout: 10_000 } },
      browser: {
        ...browser,
        instances: [{ browser: 'chromium' }],
        provider: hiddenTab({ launchOptions }),
      },
    },
  }
}

export default defineConfig({
  root: ROOT,
  test: {
    ...main.test,
    projects: [
      hidden('hidden', 'chromium', QUICK, []),
      hidden('hidden-long', 'chromium-long', LONG, [QUICK, TOO_LONG]),
    ],
  },
})
