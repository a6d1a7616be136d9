import type { Pin, Pinned } from '../types/pin.js'
import type { ScopeOptions } from '../types/scope.js'
import type { Subject, ToolSettings } from '../types/tool.js'

const isPinned = (actsOn: unknown): actsOn is Pinned => !!(actsOn as Pinned | undefined)?.['~pin']

/** Pins add up: its own, and those of every scope around it. */
export function pinnedBy({
  actsOn,
  scope,
}: Pick<ScopeOptions, 'actsOn' | 'scope'>): Pinned | undefined {
  const outer = scope?.rules.pinned()
  if (!isPinned(actsOn)) return outer
  return outer ? outer['~pin'].around(actsOn) : actsOn
}

/** What an agent must name. A read-only tool takes no arguments from its scopes' pins alone. */
export function pinOf({ actsOn, annotations }: ToolSettings, { pinned }: Subject): Pin | undefined {
  return annotations?.readOnlyHint && !isPinned(actsOn) ? undefined : pinned?.['~pin']
}

function isSameSubject(now: Subject, before: Subject): boolean {
  if (now.name !== before.name || now.pinned !== before.pinned) return false
  if (!Object.is(now.actsOn, before.actsOn)) return false
  // A tool that does not say what it acts on is known by its wording.
  const saysWhatItActsOn = now.actsOn !== undefined
  return saysWhatItActsOn || (now.title === before.title && now.description === before.description)
}

/** The subject that `options` describe: `previous` itself if it is the same. */
export function subjectOf(options: ToolSettings, previous?: Subject): Subject {
  const { name, title, description, actsOn = options.scope?.rules.actsOn() } = options
  const subject = { name, title, description, actsOn, pinned: pinnedBy(options) }
  return previous && isSameSubject(subject, previous) ? previous : subject
}
