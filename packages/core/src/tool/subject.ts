import type { ToolSettings } from './types.js'

/** What a tool acts on. A call made for one subject never runs for another. */
export type Subject = Pick<ToolSettings, 'name' | 'title' | 'description' | 'actsOn'>

/** The subject that `options` describe: `previous` itself if it is the same. */
export function subjectOf(options: Subject, previous?: Subject): Subject {
  const { name, title, description, actsOn } = options
  const isSame =
    previous &&
    name === previous.name &&
    Object.is(actsOn, previous.actsOn) &&
    (actsOn !== undefined || (title === previous.title && description === previous.description))
  return isSame ? previous : { name, title, description, actsOn }
}
