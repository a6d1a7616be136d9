// A date picker that shows no format may make another day of an ISO one. What it shows then tells its
// format, so the day can be typed again in that.
import { valueOf } from '../describe/contents.js'
import type { Field } from '../describe/fields.js'
import type { LiveForm } from '../fill/live-form.js'
import type { Expectation } from '../read-back/read-back.js'
import { formatOfSample, formatsOf, isDay, writeDay } from './dates.js'
import { hasOwnSpelling } from './spell.js'

/** Call it once the expected value has been typed. It changes that value to what it types instead. */
export async function correctDay(
  live: LiveForm,
  field: Field,
  expected: Expectation,
): Promise<void> {
  const day = `${expected.sent}`.trim()
  if (!isDay(day) || !hasOwnSpelling(field)) return
  const [control] = field.controls
  const read = () => live.settle(true).then(() => `${valueOf(field)}`)
  const misread = await read()
  if (expected.meansSame(day, misread)) return

  let format = formatOfSample(misread)
  // 08/06/2030 does not show which part is the month. The 28th does, and every month has one.
  for (const possible of formatsOf(misread)) {
    if (format) break
    await live.enter(control, writeDay(`${day.slice(0, -2)}28`, possible))
    format = formatOfSample(await read())
  }
  if (!format) return
  expected.sent = writeDay(day, format)
  await live.enter(control, expected.sent as string)
}
