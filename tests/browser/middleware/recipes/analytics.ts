import { observeCalls } from '@webmcp/core'

export const stop = observeCalls(({ name, source, outcome, ran, duration }) => {
  analytics.track('tool_call', { name, source, outcome, ran, duration })
})
