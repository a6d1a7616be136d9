import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import vue from '@vitejs/plugin-vue'
import { playwright } from '@vitest/browser-playwright'
import { defineConfig } from 'vitest/config'
import { findChromium, WEBMCP_FLAG } from './scripts/chromium.js'
import { PACKAGES } from './scripts/packages.js'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

/** Each entry of each package, as its source file, so that these tests need no build. */
const SOURCES = PACKAGES.flatMap((name) => {
  const { exports } = JSON.parse(readFileSync(here(`packages/${name}/package.json`)))
  return Object.entries(exports)
    .filter(([, target]) => target.default)
    .map(([path, target]) => ({
      find: new RegExp(`^@webmcp/${name}${path.slice(1)}$`),
      replacement: here(`packages/${name}/${target.default.replace('dist', 'src')}`).replace(
        /js$/,
        'ts',
      ),
    }))
})

/** These run twice: against @webmcp/testing's host in jsdom, and against Chromium's own. */
const PORTABLE = [
  'packages/*/test/**/*.test.{js,jsx}',
  'tests/{behaviour,conformance}/**/*.test.js',
]
const SERVER = 'packages/*/test/**/*.server.test.{js,jsx}'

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
    ],
    resolve: {
      conditions,
      dedupe: ['react', 'react-dom', 'svelte', 'vue'],
      alias: [...SOURCES, { find: '#support', replacement: here('tests/support') }],
    },
    define: {
      __VUE_OPTIONS_API__: true,
      __VUE_PROD_DEVTOOLS__: false,
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: false,
    },
    test: {
      restoreMocks: true,
      expect: { requireAssertions: true, poll: { interval: 10, timeout: 3000 } },
      ...test,
    },
  }
}

const MODEL = 'tests/model/*.test.js'
const modelRuns = Number(process.env.MODEL_RUNS ?? 200)

const jsdom = (version, ...more) =>
  project({
    name: `jsdom-${version}`,
    environment: 'jsdom',
    include: [...PORTABLE, ...more],
    exclude: [SERVER],
    provide: { fakeVersion: version, modelRuns },
  })

export default defineConfig({
  test: {
    projects: [
      jsdom(150),
      jsdom(156, MODEL),
      project({ name: 'server', include: [SERVER] }, []),
      project({
        name: 'chromium',
        include: [...PORTABLE, MODEL, 'tests/{forms,native,recipes}/*.test.{js,jsx}'],
        provide: { modelRuns },
        exclude: [SERVER],
        browser: {
          enabled: true,
          headless: true,
          screenshotFailures: false,
          fileParallelism: false,
          instances: [{ browser: 'chromium' }],
          provider: playwright({
            launchOptions: { executablePath: await findChromium(), args: [WEBMCP_FLAG] },
          }),
        },
      }),
      {
        test: {
          name: 'e2e',
          include: ['tests/e2e/*.test.js'],
          testTimeout: 30_000,
          hookTimeout: 60_000,
          expect: { requireAssertions: true, poll: { timeout: 5000 } },
        },
      },
    ],
  },
})
