// Finds the Chromium that tests and benchmarks run in, and gets one if the machine has none.
import { existsSync } from 'node:fs'
import { execa } from 'execa'
import { chromium } from 'playwright'
import which from 'which'

export const WEBMCP_FLAG = '--enable-features=WebMCP'

const UNWANTED_FEATURES = [
  // Each window would load two pages for its address bar, which triples what a new context costs.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup',
  // Chromium reads only the last such flag, so this one repeats what Playwright switches off.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding',
  'HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning,AvoidCorsURLLoaderRestartOnRedirect,OptimizationHints',
  'NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch',
]
export const LEAN_FLAG = `--disable-features=${UNWANTED_FEATURES.join()}`

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

function lookUp() {
  const setting = process.env.CHROMIUM_PATH
  if (setting) {
    const path = which.sync(setting, { nothrow: true })
    if (!path) throw new Error(`CHROMIUM_PATH is "${setting}", but no program is there.`)
    return path
  }
  const found = COMMANDS.map((command) => which.sync(command, { nothrow: true }))
  return [...found, chromium.executablePath()].find((path) => path && existsSync(path))
}

async function install() {
  const run = execa({
    stdio: 'inherit',
    preferLocal: true,
    env: { DEBIAN_FRONTEND: 'noninteractive' },
  })
  console.log('No Chromium found. Installing one.')
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    await run`apt-get update -qq`
    await run`apt-get install -y -qq chromium`
  } else {
    await run`playwright install chromium --no-shell`
  }
}

export async function findChromium() {
  const advice = 'Install Chromium 150 or later, and put it on PATH or set CHROMIUM_PATH to it.'
  if (!lookUp()) {
    await install().catch((cause) => {
      throw new Error(`Could not get Chromium. ${advice}`, { cause })
    })
  }
  const path = lookUp()
  if (!path) throw new Error(`No Chromium found. ${advice}`)
  return path
}

export async function launchChromium(args = [WEBMCP_FLAG]) {
  return chromium.launch({ executablePath: await findChromium(), args: [LEAN_FLAG, ...args] })
}
