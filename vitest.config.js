import { readFileSync } from 'node:fs'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import vue from '@vitejs/plugin-vue'
import { playwright } from '@vitest/browser-playwright'
import { defineConfig } from 'vitest/config'
import { findChromium, LEAN_FLAG, WEBMCP_FLAG } from './scripts/chromium.js'
import { firefoxProvider } from './tests/support/firefox/provider.js'
import { librariesImportedIn } from './tests/support/prebundle.js'
import { replies } from './tests/support/replies.js'
import { retry } from './tests/support/retry.js'
import { sourceAliases } from './tests/support/sources.js'

const ROOT = import.meta.dirname
const { devDependencies } = JSON.parse(readFileSync(`${ROOT}/package.json`))

/** Runs every rule through every entry and host, and not only where it can differ. */
const isMatrix = Boolean(process.env.MATRIX)
const isWatching = !process.argv.includes('run')
const modelRuns = Number(process.env.MODEL_RUNS ?? 200)

/** These can run against Chromium's own host, and against that of @webmcp/testing in jsdom. */
const PORTABLE = ['packages/*/test', 'tests/browser/{tools,hosts}']
/** Real UI kits, which are slow to load. */
const LONG_IN_CHROMIUM = ['tests/browser/kits']
/** Chromium's own forms and calls, which the host in jsdom does not imitate. */
const BROWSER_FACTS = 'tests/browser/hosts/*-facts.test.js'
const FIREFOX_FACTS = 'tests/browser/hosts/firefox-facts.test.js'
/** What a person meets in a browser with no host, and the client and the polyfill there. */
const IN_FIREFOX = [
  FIREFOX_FACTS,
  'tests/browser/people',
  'tests/browser/forms/{actions,bindings,submissions,waiting}.test.{js,jsx}',
]
const MODEL = 'tests/browser/model'
const SERVER = 'packages/*/test/**/*.server.test.{js,jsx}'
/** The same on every host, so that jsdom is enough outside the matrix. */
const ANY_HOST = 'packages/core/test/!(calls|client|client-forms|forms|screen).test.js'
/** It mocks a module, which the browser's cache would pass on to later files. */
const ONLY_JSDOM = 'packages/vue/test/vapor.test.js'
/** The thousand random calls to forms, form libraries, and the inspector. */
const LONG_FILES = [
  'tests/browser/forms/{random-forms,chromium-schemas,libraries,tanstack}.test.{js,jsx}',
  'tests/browser/inspector/*.test.{js,jsx}',
]
/** The others each bundle several apps, or test an example at length. */
const QUICK_E2E = 'tests/e2e/*/{manual,server-import,writes}.test.js'
/** tests/slow.config.js has these. */
const SLOW_E2E = ['tests/e2e/{routers,truth,leaks}/**', 'tests/e2e/examples/mcp-client.test.js']

const testsIn = (paths) =>
  paths.map((path) => (path.includes('.test.') ? path : `${path}/**/*.test.{js,jsx}`))

/** Serves an empty page with the response headers named in its query. */
const blankPage = {
  name: 'blank-page',
  configureServer({ middlewares }) {
    middlewares.use('/blank', (request, response) => {
      const headers = Object.fromEntries(new URL(request.url, 'http://localhost').searchParams)
      response.writeHead(200, { 'Content-Type': 'text/html', ...headers }).end('<!doctype html>')
    })
  },
}

function project(test, conditions = ['browser']) {
  return {
    plugins: [
      svelte({
        configFile: false,
        compilerOptions: { warningFilter: ({ code }) => code !== 'action_deprecated' },
        // Svelte's async mode is page-wide, so only the test files that import these have it.
        dynamicCompileOptions: ({ filename }) => ({
          experimental: { async: filename.endsWith('.async.svelte') },
        }),
      }),
      vue(),
      blankPage,
      replies,
    ],
    resolve: {
      conditions,
      dedupe: ['react', 'react-dom', 'svelte', 'vue'],
      alias: [...sourceAliases(ROOT), { find: '#support', replacement: `${ROOT}/tests/support` }],
    },
    define: {
      __VUE_OPTIONS_API__: true,
      __VUE_PROD_DEVTOOLS__: false,
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: false,
    },
    test: {
      restoreMocks: true,
      // Only for a hang: beside the linter and the type checker, a test of one second can take five.
      testTimeout: 30_000,
      expect: { requireAssertions: true, poll: { interval: 10, timeout: 10_000 } },
      ...test,
    },
  }
}

const jsdom = (version, folders) =>
  project({
    name: `jsdom-${version}`,
    environment: 'jsdom',
    // Each file gets a new context. A new process would have to load jsdom again, which takes a second.
    pool: 'vmThreads',
    setupFiles: 'tests/support/streams.js',
    include: testsIn(folders),
    exclude: [SERVER, BROWSER_FACTS],
    provide: { fakeVersion: version, isMatrix, modelRuns },
  })

/** The tests of the AI SDK entry, with version 7 in place of version 6. */
function aiSdk7() {
  const config = jsdom(156, [])
  config.resolve.alias.push({ find: /^ai(?=$|\/)/, replacement: 'ai-v7' })
  Object.assign(config.test, { name: 'ai-7', include: ['packages/core/test/ai.test.js'] })
  return config
}

function inBrowser(name, browser, provider, folders, without = []) {
  return {
    ...project({
      name,
      include: testsIn(folders),
      exclude: [SERVER, ...without],
      provide: { isMatrix, modelRuns },
      retry,
      browser: {
        enabled: true,
        headless: true,
        screenshotFailures: false,
        fileParallelism: false,
        instances: [{ browser }],
        provider,
      },
    }),
    // Each test file loads the SDK's modules afresh, and would ask the server about each one again.
    server: { headers: isWatching ? {} : { 'Cache-Control': 'max-age=3600' } },
    optimizeDeps: { include: librariesImportedIn(ROOT, [...folders, 'tests/support/host.js']) },
  }
}

async function chromium(name, folders, without = []) {
  const launchOptions = { executablePath: await findChromium(), args: [WEBMCP_FLAG, LEAN_FLAG] }
  const provider = playwright({ launchOptions })
  return inBrowser(name, 'chromium', provider, folders, [FIREFOX_FACTS, ...without])
}

/** The adapters' own tests and their forms, with the lowest version of each peer that they support. */
async function lowestPeers() {
  const config = await chromium(
    'lowest-peers',
    [
      'packages/{react,vue}/test',
      'tests/browser/tools/{registration,scopes,settling}.test.js',
      'tests/browser/forms/{bindings,libraries}.test.{js,jsx}',
    ],
    [ONLY_JSDOM],
  )
  const find = /^(react|react-dom|react-hook-form|vue|vee-validate)(?=$|\/)/
  config.resolve.alias.push({ find, replacement: '$1-lowest' })
  config.resolve.dedupe = Object.keys(devDependencies).filter((name) => name.endsWith('-lowest'))
  config.resolve.dedupe.push('svelte')
  return config
}

/** Runs in Node, and drives Chromium through the built packages and examples. */
const built = (test) => ({
  test: {
    // Node loads the packages itself, as it does for a user, and sooner than Vite would.
    server: { deps: { external: [/packages\/\w+\/dist\//] } },
    testTimeout: 30_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 10_000 } },
    retry,
    ...test,
  },
})

export default defineConfig({
  test: {
    // With one worker, Vitest runs the files of a `vmThreads` project in one context, where they
    // would share the page's state.
    maxWorkers: 2,
    // The first run prebundles the UI kits, which takes minutes on a busy machine.
    browser: { connectTimeout: 300_000 },
    reporters: 'minimal',
    silent: 'passed-only',
    projects: [
      // Chromium runs all of these. jsdom adds how version 150 differs, and the test host itself.
      jsdom(150, isMatrix ? PORTABLE : ['packages/core/test', 'tests/browser/{tools,hosts}']),
      jsdom(156, [
        ...(isMatrix ? PORTABLE : ['packages/testing/test', 'tests/browser/hosts', ONLY_JSDOM]),
        MODEL,
      ]),
      aiSdk7(),
      project({ name: 'server', include: [SERVER] }, []),
      await chromium(
        'chromium',
        ['packages/*/test', 'tests/browser/!(kits)'],
        [ONLY_JSDOM, ...LONG_FILES, ...(isMatrix ? [] : [ANY_HOST])],
      ),
      await chromium('chromium-long', [...LONG_IN_CHROMIUM, ...LONG_FILES]),
      await lowestPeers(),
      inBrowser('firefox', 'firefox', firefoxProvider(), IN_FIREFOX),
      built({ name: 'e2e', include: [QUICK_E2E] }),
      built({
        name: 'e2e-long',
        include: ['tests/e2e/*/*.test.js'],
        exclude: [QUICK_E2E, ...SLOW_E2E],
      }),
    ],
  },
})
