import { textOf, useAgent } from '#support/host.js'
import { expect, test } from 'vitest'
import { vuetify } from './apps/vuetify.js'
import { offerKit, testKit, testOwnRule } from './as-it-is.js'

useAgent()

testKit('Vuetify', vuetify, { needsFrames: true })
testKit('Vuetify in a dialog', vuetify, { inDialog: true, needsFrames: true })
testOwnRule('Vuetify', vuetify)

test.runIf(document.hidden)(
  'an option that a hidden tab does not draw is refused as such',
  async () => {
    const { send } = await offerKit(vuetify)
    expect(textOf(await send({ room: 'Room 120' }))).toMatch(
      /did not run[^]*\nroom: did not draw all/,
    )
  },
)
