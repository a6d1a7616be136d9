// What a call to a form would do: the button that it presses, and the fields that it cannot set.
import type { InspectedForm } from '@webmcp/core/inspect'
import { element } from './element.js'
import { highlightFrom } from './highlight.js'

export function describeForm(form: InspectedForm | undefined): HTMLElement[] {
  if (!form) return []
  const submission = element('p', { className: 'submission' }, form.submission)
  highlightFrom(submission, () => form.buttons)
  if (!form.leftOut.length) return [submission]

  const items = form.leftOut.map((field) => {
    const item = element('li', {}, element('b', {}, field.label), `: ${field.reason}`)
    highlightFrom(item, () => [field.element])
    return item
  })
  return [submission, element('h3', {}, 'Fields that are not offered'), element('ul', {}, ...items)]
}
