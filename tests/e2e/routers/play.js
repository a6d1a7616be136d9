// "Open a record, then act on the open record", by an agent that never pauses between the two.
import { expect } from 'vitest'

const RUNS = Number(process.env.ROUTER_RUNS ?? 50)
/** Some runs start from a fresh document, where lazy routes have yet to load. */
const RUNS_PER_LOAD = 10

/** What `playRuns` gives when all is well. */
export const EVERY_RUN_RIGHT = { right: RUNS }

export const textOf = ({ content }) => content.map((block) => block.text).join('\n')

/** Calls a tool. Gives the text of its answer, or of the reason why there is none. */
export const say = (agent, name, args) =>
  agent.callTool(name, args).then(textOf, (error) => error.message)

/** Counts the runs by what `play(run)` gives, which is 'right' or says what went wrong. */
export async function countRuns(play) {
  const outcomes = {}
  for (let run = 1; run <= RUNS; run++) {
    const outcome = await play(run)
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1
  }
  return outcomes
}

/** What the recipe for `open_record` answers for a record that is not shown. */
export async function answerFor({ agent }, id) {
  await agent.waitForTool('open_record')
  return say(agent, 'open_record', { id })
}

async function playRun(agent, id) {
  const opened = await agent.callTool('open_record', { id })
  const acted = await say(agent, 'act_on_record')
  if (opened.isError) return `open_record: ${textOf(opened).replaceAll(id, 'N')}`
  if (acted === `acted on ${id}`) return 'right'
  return acted.startsWith('acted on') ? 'another record' : acted
}

/**
 * Plays from the page that is open, and counts the runs by outcome. The app offers the tools of
 * apps/records.js, and each page has one `<h1>`, which names its record. The first run opens record
 * 2 and each later one the next, so that no cache spares it the loader.
 */
export async function playRuns({ page, agent }) {
  const start = page.url()
  const heading = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('h1')]
        .filter((element) => element.checkVisibility())
        .map((element) => element.textContent.trim())
        .join(),
    )
  const toolNames = async () => (await agent.listTools()).map((tool) => tool.name)

  await expect.poll(heading).not.toBe('')
  const home = await heading()
  const homeTools = home.startsWith('Record ') ? ['act_on_record', 'open_record'] : ['open_record']

  return countRuns(async (run) => {
    await expect.poll(heading).toBe(home)
    await expect.poll(toolNames).toEqual(expect.arrayContaining(homeTools))

    const id = String(run + 1)
    const outcome = await playRun(agent, id)

    await expect.poll(heading).toBe(`Record ${id}`)
    if (run % RUNS_PER_LOAD === 0) await page.goto(start)
    else await page.evaluate(() => history.back())
    return outcome
  })
}
