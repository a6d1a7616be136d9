// The JSON Schema of a form's fields, as Chromium 156 derives it. tests/browser/forms/chromium-schemas.test.js
// holds the two together, and lists where they differ.
import { isPrivate } from '../../dom/private.js'
import { dateSegments } from '../controls/date-segments.js'
import type { Control, NativeControl } from '../controls/types.js'
import { isPublic, titleOf } from './choices.js'
import { choicesOf, isRequired, nativeOf, type Field } from './fields.js'
import { describeField, type ReadLabels } from './labels.js'

const DATE_NOTE = "Dates MUST be provided in 'YYYY-MM-DD' format."
const MONTH = '[0-9]{4}-(0[1-9]|1[0-2])'
const TAKES_PATTERN = new Set(['text', 'search', 'url', 'tel', 'email', 'password'])

function numberIn(control: Control, attribute: string): number | undefined {
  const text = control.getAttribute(attribute) ?? ''
  return /^-?(\d+|\d*\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : undefined
}

function stepOf(control: NativeControl): number | undefined {
  const step = numberIn(control, 'step')
  return step && step > 0 ? step : undefined
}

function timeFormat(control: NativeControl): string {
  const step = stepOf(control) ?? 60
  const fraction = step < 1 ? '(\\.[0-9]{1,3})?' : ''
  const seconds = step < 60 ? `(:[0-5][0-9]${fraction})?` : ''
  return `([01][0-9]|2[0-3]):[0-5][0-9]${seconds}`
}

/** JSON Schema's own `time` and `date-time` want a time zone, which these fields refuse. */
function formatOf(control: NativeControl): string | undefined {
  switch (control.type) {
    case 'date':
      return 'date'
    case 'month':
      return `^${MONTH}$`
    case 'week':
      return '^[0-9]{4}-W(0[1-9]|[1-4][0-9]|5[0-3])$'
    case 'time':
      return `^${timeFormat(control)}$`
    case 'datetime-local':
      return `^${MONTH}-[0-9]{2}T${timeFormat(control)}$`
    case 'color':
      return '^#[0-9a-zA-Z]{6}$'
    default:
      return undefined
  }
}

function patternOf(control: NativeControl): string | undefined {
  const pattern = control.getAttribute('pattern')
  if (!pattern || !TAKES_PATTERN.has(control.type)) return
  try {
    RegExp(pattern, 'v')
    return pattern
  } catch {
    // HTML ignores a pattern that does not compile.
    return
  }
}

function numberSchema(control: NativeControl): object {
  const isRange = control.type === 'range'
  const min = numberIn(control, 'min')
  const max = numberIn(control, 'max')
  const minimum = isRange ? (min ?? 0) : min
  const maximum = isRange ? Math.max(max ?? 100, min ?? 0) : max

  const step = stepOf(control) ?? 1
  const steps = (min ?? numberIn(control, 'value') ?? 0) / step
  // Steps count from a base. `multipleOf` can say the same only if the base is a multiple too.
  const isAligned = Math.abs(steps - Math.round(steps)) < 1e-9
  const hasStep = control.getAttribute('step')?.toLowerCase() !== 'any'
  return { type: 'number', minimum, maximum, multipleOf: hasStep && isAligned ? step : undefined }
}

function ariaNumberSchema(control: Control): object {
  // Kits give the largest safe integer for no limit.
  const limit = (attribute: string) => {
    const number = isPrivate(control) ? undefined : numberIn(control, attribute)
    return Math.abs(number ?? 0) < Number.MAX_SAFE_INTEGER ? number : undefined
  }
  return { type: 'number', minimum: limit('aria-valuemin'), maximum: limit('aria-valuemax') }
}

function choiceSchema(field: Field, readLabels: ReadLabels): object {
  const titles = new Map<string, string | undefined>()
  const choices = choicesOf(field, readLabels)?.filter(isPublic)
  // A list that is private, or filled only once it is open, takes the label of an option.
  if (!choices?.length) return { type: 'string' }
  for (const choice of choices) {
    if (!titles.has(choice.value)) titles.set(choice.value, titleOf(choice) || undefined)
  }
  const anyOf = [...titles].map(([value, title]) => ({ type: 'string', const: value, title }))
  return { type: 'string', anyOf, enum: [...titles.keys()] }
}

function valueSchema(field: Field, readLabels: ReadLabels): object {
  const native = nativeOf(field)
  // A private field's limits may be private too, as a `max` that is the person's balance is.
  const control = native && !isPrivate(native) ? native : undefined
  switch (field.kind) {
    case 'text':
      if (dateSegments.matches(field.controls[0])) return { type: 'string', format: 'date' }
      if (!control) return { type: 'string' }
      return { type: 'string', format: formatOf(control), pattern: patternOf(control) }
    case 'number':
      return control ? numberSchema(control) : ariaNumberSchema(field.controls[0])
    case 'list':
      return { type: 'array', items: { type: 'string' }, maxItems: field.controls.length }
    case 'checkbox':
      return { type: 'boolean' }
    case 'one':
      return choiceSchema(field, readLabels)
    case 'many':
      return { type: 'array', items: choiceSchema(field, readLabels), uniqueItems: true }
  }
}

function describe({ controls }: Field, readLabels: ReadLabels): string | undefined {
  const text = describeField(controls, readLabels)
  if (controls[0].getAttribute('type') === 'date')
    return text ? `${text} (${DATE_NOTE})` : DATE_NOTE
  return text || undefined
}

/** Keywords that do not apply are `undefined`, which publishing drops. */
export function deriveSchema(named: Map<string, Field>, readLabels: ReadLabels): object {
  const fields = [...named]
  const properties = fields.map(([name, field]) => [
    name,
    { ...valueSchema(field, readLabels), description: describe(field, readLabels) },
  ])
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    required: fields.filter(([, field]) => isRequired(field)).map(([name]) => name),
  }
}
