// A sample of the long runs in the two apps that were not written for agents.
import { rm } from 'node:fs/promises'
import { beforeAll, describe, expect, test } from 'vitest'
import { APPS } from './apps.js'
import { play } from './play.js'
import { launchBrowser } from './tab.js'
import { calm, drawTasks } from './tasks.js'

const visit = (...kinds) => ({ kind: 'visit', order: 0, actions: kinds.map((kind) => ({ kind })) })

const calmTasks = (...tasks) =>
  tasks.map((task, index) => ({
    ...calm(drawTasks(1, 1)[0]),
    replies: [{ delay: 50, isYes: true }],
    index,
    ...task,
  }))

/** Each makes the server answer an edit with a success, and save nothing. */
const FORGETFUL = {
  admin: (records) => ({ ...records, saveUser: (details, id) => ({ ...details, id }) }),
  club: (members) => ({ ...members, edit: (member, values) => ({ ...member, ...values }) }),
}

describe.each(['admin', 'club'])('%s', (name) => {
  const settings = { app: APPS[name], pages: 2 }

  beforeAll(async () => {
    const folder = await APPS[name].build([])
    const browser = await launchBrowser()
    Object.assign(settings, { folder, browser })
    return () => Promise.all([browser.close(), folder && rm(folder, { recursive: true })])
  })

  test('an undisturbed agent finishes, hidden or not, with no doubt and no refusal', async () => {
    const goals = [visit('pay', 'delete'), { kind: 'create', quantity: 3 }, { kind: 'search' }]
    const result = await play(calmTasks({ goals }, { goals, isHidden: true }), settings)
    const { falseAnswers, inDoubt, needlessRefusals, finished } = result
    expect([...falseAnswers, ...inDoubt, ...needlessRefusals]).toEqual([])
    expect(finished).toHaveLength(2)
  })

  test('no answer is false, and no edit is lost', async () => {
    const { falseAnswers, lostEdits, counts } = await play(drawTasks(8, 1), {
      ...settings,
      pages: 4,
    })
    expect([...falseAnswers, ...lostEdits]).toEqual([])
    expect(counts.written).toBeGreaterThan(0)
  })

  test('a server that saves nothing is found out', async () => {
    const faults = { records: FORGETFUL[name] }
    const { falseAnswers } = await play(calmTasks({ goals: [visit('note')] }), {
      ...settings,
      faults,
    })
    expect(falseAnswers.map(({ verdict }) => verdict)).toEqual(['phantom'])
  })
})
