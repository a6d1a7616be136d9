// Finds and starts Firefox. Playwright drives only a build of its own, so Puppeteer drives this one.
import puppeteer from 'puppeteer-core'
import which from 'which'

function findFirefox() {
  const setting = process.env.FIREFOX_PATH
  const path = (setting ? [setting] : ['firefox-esr', 'firefox'])
    .map((command) => which.sync(command, { nothrow: true }))
    .find(Boolean)
  if (path) return path
  throw new Error(
    setting
      ? `FIREFOX_PATH is "${setting}", but no program is there.`
      : 'No Firefox found. Install it (on Debian: firefox-esr), or set FIREFOX_PATH to it.',
  )
}

export const launchFirefox = (options) =>
  puppeteer.launch({ browser: 'firefox', executablePath: findFirefox(), ...options })
