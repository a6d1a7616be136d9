// Serves a build of the admin, with records of its own for each test.
import { preview, runnerImport } from 'vite'
import { onTestFinished } from 'vitest'
import { ROOT } from '../../support/pages.js'

export const EXAMPLES = `${ROOT}examples`

const { module: admin } = await runnerImport(`${import.meta.dirname}/admin-server.js`)

/** `intercept(request, pass)` may answer in the server's place. */
export async function serveAdmin({ outDir, intercept = (_, pass) => pass() } = {}) {
  const records = admin.createSampleRecords()
  const api = admin.createApi(records, 40)
  const requests = []

  async function fetch(request) {
    const { method, url } = request
    requests.push(`${method} ${new URL(url).pathname} ${await request.clone().text()}`.trim())
    return intercept(request, () => api.fetch(request))
  }

  const server = await preview({
    root: EXAMPLES,
    configFile: false,
    plugins: [admin.serveAdmin({ fetch })],
    build: { outDir },
    preview: { port: 0 },
  })
  onTestFinished(() => server.close())
  return { url: `${server.resolvedUrls.local[0]}admin/`, records, requests }
}
