// Into the dialogs of apps/dialogs and out again, by an agent that never pauses.
import { expect } from 'vitest'
import { countRuns, say } from './play.js'

export const TOOLS = {
  page: ['open', 'where'],
  outer: ['close_outer', 'open_inner', 'where'],
  inner: ['close_both', 'close_inner', 'where'],
}

/** Each call, and where it leads. The second `open` comes while the dialogs still fade out. */
const TOUR = [
  ['open', { depth: 1 }, 'outer'],
  ['open_inner', {}, 'inner'],
  ['close_inner', {}, 'outer'],
  ['close_outer', {}, 'page'],
  ['open', { depth: 2 }, 'inner'],
  ['close_both', {}, 'page'],
]

/** Counts the tours by outcome. */
export function tourDialogs({ page, agent, toolNames }) {
  return countRuns(async () => {
    await expect.poll(toolNames).toEqual(TOOLS.page)
    for (const [name, args, place] of TOUR) {
      await agent.callTool(name, args)
      const found = `${await toolNames()} in ${await say(agent, 'where')}`
      if (found !== `${TOOLS[place]} in ${place}`) {
        await page.reload()
        return `after ${name}: ${found}`
      }
    }
    return 'right'
  })
}
