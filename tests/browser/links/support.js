import { agent } from '#support/host.js'
import { offerLinks } from '@webmcp/core'
import { beforeEach, onTestFinished } from 'vitest'

export const offer = (selector) => onTestFinished(offerLinks(selector))

export const open = (link) => agent.callTool('open_link', { link })

export function restoreAddress() {
  const { href } = location
  beforeEach(() => () => history.replaceState(null, '', href))
}
