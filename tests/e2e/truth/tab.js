// The shop in a tab, with an agent, the person and the witness.
import { setTimeout as sleep } from 'node:timers/promises'
import { createPageAgent } from '@webmcp/testing'
import { installPerson } from './person.js'
import { installWitness } from './witness.js'

const PATIENCE_MS = 60_000

/** `script` runs in the page before the shop does. */
export async function openTab(browser, site, { onError, script } = {}) {
  await site.setConditions({ latency: 0, failureRate: 0 }, () => 1)
  const page = await browser.newPage({ viewport: { width: 400, height: 300 } })
  if (onError) page.on('pageerror', onError)
  for (const each of [installWitness, installPerson, script])
    if (each) await page.addInitScript(each)
  const agent = await createPageAgent(page)
  await page.goto(site.url)
  await agent.waitForTool('start_order', { timeout: PATIENCE_MS })

  return {
    listTools: agent.listTools,
    close: () => page.close(),

    /** Calls a method of ./person.js. */
    person: (method, argument) =>
      page.evaluate(([name, given]) => window.person[name](given), [method, argument]),

    /** Resolves to the answer, or to nothing if the tool was no longer listed and no call was sent. */
    hear({ name, args }, signal) {
      const timer = new AbortController()
      const silence = sleep(PATIENCE_MS, { kind: 'none' }, { signal: timer.signal })
      function onAnswer({ content, isError }) {
        const texts = content.map((block) => block.text)
        return { kind: isError ? 'error' : 'success', text: texts[0], texts }
      }
      function onFailure(error) {
        if (error === signal?.reason) return { kind: 'cancelled' }
        if (error.message.startsWith('There is no tool named')) return
        return { kind: 'failure', text: error.message }
      }
      const answer = agent.callTool(name, args, { signal }).then(onAnswer, onFailure)
      return Promise.race([answer, silence]).finally(() => timer.abort())
    },

    /** Waits until the person is done. Resolves to their consents, and the witness's report. */
    async finish() {
      function report() {
        const consents = window.person.finish()
        return consents && JSON.stringify({ consents, ...window.witness.report() })
      }
      let json
      while (!(json = await page.evaluate(report))) await sleep(15)
      return JSON.parse(json)
    },
  }
}
