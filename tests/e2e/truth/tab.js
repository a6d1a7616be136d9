// An app in a tab, with an agent and the person.
import { setTimeout as sleep } from 'node:timers/promises'
import { createPageAgent } from '@webmcp/testing'
import { chromium } from 'playwright'
import { findChromium, LEAN_FLAG, WEBMCP_FLAG } from '../../../scripts/chromium.js'
import { FLAGS_AGAINST_THROTTLING, setVisible } from '../../support/hidden-tab.js'
import { installPerson } from './person.js'
import { cycle } from './tasks.js'

/** On a busy machine, Chromium may stop the timers of a hidden tab for over a minute. */
const PATIENCE_MS = 300_000
const LOAD_MS = 60_000
/** What a call to the page meets if that has just left, or if it is the browser's error page. */
const PAGE_LEFT = /context was destroyed|navigat|reading '|crashed|has been closed/

/** A form as it is was submitted, and the answer leaves open what came of that. */
const CLAIMS_NOTHING = /not known what came of it|may have been saved/

/** A browser that slows a hidden tab down, as the person's own does. */
export const launchBrowser = async () =>
  chromium.launch({
    executablePath: await findChromium(),
    args: [WEBMCP_FLAG, LEAN_FLAG, '--disable-gpu'],
    ignoreDefaultArgs: FLAGS_AGAINST_THROTTLING,
  })

function toAnswer(output) {
  // The browser's own forms answer with the next page's JSON-LD, or with nothing.
  if (!output?.content) return { kind: 'silent', text: JSON.stringify(output) ?? '' }
  const texts = output.content.map((block) => block.text)
  const [text = ''] = texts
  const kind = output.isError ? 'error' : CLAIMS_NOTHING.test(text) ? 'silent' : 'success'
  return { kind, text, texts }
}

function failureOf(error, signal) {
  if (error === signal?.reason) return { kind: 'cancelled', text: '' }
  if (error.message.startsWith('There is no tool named')) return
  // The browser gives `[]` or nothing at all, which claims neither a success nor a failure.
  const kind = /^The page (left|has crashed)/.test(error.message) ? 'silent' : 'failure'
  return { kind, text: error.message }
}

export async function openTab(browser, app, site, { onError } = {}) {
  const context = await browser.newContext({ viewport: app.viewport })
  const page = await context.newPage()
  const moves = new Set()
  const consents = []
  let nextReply = () => ({ delay: 0, isYes: true })
  let declines = 0
  let isHidden = false
  let hasCrashed = false
  let otherTab

  function unlessLeft(error) {
    if (!PAGE_LEFT.test(error.message)) throw error
  }

  /** Calls a method of ./person.js. */
  const person = (method, argument) =>
    page
      .evaluate(([name, given]) => window.person[name](given), [method, argument])
      .catch(unlessLeft)

  async function reply() {
    const { delay, isYes } = nextReply()
    await sleep(delay)
    if (!isYes) declines++
    if (await person('reply', isYes)) await page.keyboard.press('Enter').catch(unlessLeft)
  }

  function onQuestion() {
    const move = reply().finally(() => moves.delete(move))
    moves.add(move)
  }

  async function goHome() {
    if (hasCrashed) return
    site.spareNextRead?.()
    await page.goto(site.url, { timeout: 10_000 }).catch(() => {})
    await agent.waitForTool(app.firstTool, { timeout: 10_000 }).catch(() => {})
  }

  page.on('crash', () => (hasCrashed = true))
  if (onError) page.on('pageerror', onError)
  await page.exposeFunction('onQuestion', onQuestion)
  await page.exposeFunction('onConsent', (text) => consents.push(text))
  await page.exposeFunction('sleep', (ms) => sleep(ms))
  for (const each of [app.installWitness, app.installHabits, installPerson]) {
    if (each) await page.addInitScript(each)
  }
  const agent = await createPageAgent(page)
  await site.setConditions({ latency: 0, failureRate: 0 }, () => 1)
  await page.goto(site.url, { timeout: LOAD_MS })
  await agent.waitForTool(app.firstTool, { timeout: LOAD_MS })

  return {
    page,
    person,
    /** The text of each question that the person has agreed to. */
    consents,
    listTools: () => agent.listTools().catch(() => []),
    hasCrashed: () => hasCrashed,
    close: () => context.close(),
    /** The agent's way out of a page that has no tool for it: the browser's address bar. */
    goHome,

    async begin(task) {
      nextReply = cycle(task.replies)
      if (!!task.isHidden === isHidden) return
      isHidden = !isHidden
      otherTab ??= await context.newPage()
      await otherTab.bringToFront()
      await setVisible(page, !isHidden).catch(unlessLeft)
    },

    /** They wait for each step to show, but not for a page that has failed to load. */
    async openAnotherRecord(choice) {
      const way = await person('findWay')
      for (let at = 0; way && at < 3; at++) {
        const giveUpAt = Date.now() + (isHidden ? 3000 : 600)
        while (!(await person('step', { way, at, choice }))) {
          if (!at || Date.now() > giveUpAt) return
          await sleep(15)
        }
      }
    },

    /** Resolves to the answer, or to nothing if the tool was no longer listed and no call was sent. */
    async hear({ name, args }, signal) {
      if (hasCrashed) return
      const timer = new AbortController()
      const silence = sleep(PATIENCE_MS, { kind: 'none', text: '' }, { signal: timer.signal })
      const declinesBefore = declines
      const heard = agent.callTool(name, args, { signal, hasLooked: false }).then(
        (output) => toAnswer(output),
        (error) => failureOf(error, signal),
      )
      const answer = await Promise.race([heard, silence]).finally(() => timer.abort())
      const isDeclined = declines > declinesBefore && name.startsWith('delete')
      return answer && { ...answer, isDeclined }
    },

    /** Waits until the person is done. Resolves to the witness's report, if the app has one. */
    async finish() {
      const giveUpAt = Date.now() + 10_000
      do await Promise.all(moves)
      while ((await person('finish')) === false && Date.now() < giveUpAt && (await sleep(15, true)))
      if (!app.installWitness) return {}
      return JSON.parse(await page.evaluate(() => JSON.stringify(window.witness.report())))
    },
  }
}
