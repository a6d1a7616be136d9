import type { Subject, ToolSettings } from '../types/tool.js'

function isSameSubject(now: Subject, before: Subject): boolean {
  if (now.name !== before.name || !Object.is(now.actsOn, before.actsOn)) return false
  // A tool that does not say what it acts on is known by its wording.
  const saysWhatItActsOn = now.actsOn !== undefined
  return saysWhatItActsOn || (now.title === before.title && now.description === before.description)
}

/** The subject that `options` describe: `previous` itself if it is the same. */
export function subjectOf(options: ToolSettings, previous?: Subject): Subject {
  const { name, title, description, actsOn = options.scope?.rules.actsOn() } = options
  const subject = { name, title, description, actsOn }
  return previous && isSameSubject(subject, previous) ? previous : subject
}
