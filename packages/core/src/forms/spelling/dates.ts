// Reads and writes a day as a field may show it. A day is its ISO text, and a format is such as `DD/MM/YYYY`.

const ISO = /^\d{4}-\d\d-\d\d$/
const IN_DIGITS = /^(\d{1,4})([-/.] ?)(\d{1,2})\2(\d{1,4})$/
/** A format in the letters of any language: `dd/mm/yyyy`, `TT.MM.JJJJ`, `jj/mm/aaaa`. */
const IN_LETTERS = /(?<!\p{L})(\p{L}{1,4})([-/.] ?)(\p{L}{1,2})\2(\p{L}{1,4})(?!\p{L})/u
const ORDERS = [
  ['YYYY', 'MM', 'DD'],
  ['DD', 'MM', 'YYYY'],
  ['MM', 'DD', 'YYYY'],
]

export const looksLikeIsoDay = (text: string): boolean => ISO.test(text)

/** `Date` would turn 31 February into a day in March. */
export const isDay = (text: string): boolean =>
  ISO.test(text) && !!new Date(text).toJSON()?.startsWith(text)

function toDay(year: unknown, month: unknown, day: unknown): string | undefined {
  const text = `${year}-${`${month}`.padStart(2, '0')}-${`${day}`.padStart(2, '0')}`
  return isDay(text) ? text : undefined
}

/** The day that `text` is in each format that can read it. */
function readingsOf(text: string): [format: string, day: string][] {
  const [, first, separator, second, third] = IN_DIGITS.exec(text.trim()) ?? []
  return ORDERS.flatMap((order) => {
    const part = (name: string) => [first, second, third][order.indexOf(name)]
    const day = toDay(part('YYYY'), part('MM'), part('DD'))
    return day ? [[order.join(separator), day]] : []
  })
}

/** Such as `Nov 2, 2030` or `2. November 2030`, in English or in `language`. */
function readNamedMonth(text: string, language: string | undefined): string | undefined {
  const [day, year, ...others] = (text.match(/\d+/g) ?? []).sort((a, b) => a.length - b.length)
  if (!year || others.length) return
  const words: string[] = text.toLowerCase().match(/\p{L}+/gu) ?? []
  const isNamed = (month: number, locale: string, length: 'long' | 'short') => {
    // With a day beside it, since many languages then inflect the month.
    const format = new Intl.DateTimeFormat(locale, { month: length, day: 'numeric' })
    const parts = format.formatToParts(new Date(2000, month - 1))
    const name = parts.find(({ type }) => type === 'month')!.value
    return words.includes(name.toLowerCase().replace('.', ''))
  }
  const months = Array.from({ length: 12 }, (_, at) => at + 1).filter((month) =>
    ['en', language ?? 'en'].some(
      (locale) => isNamed(month, locale, 'long') || isNamed(month, locale, 'short'),
    ),
  )
  return months.length === 1 ? toDay(year, months[0], day) : undefined
}

/** The day that `text` is. Without a `format`, `02/11/2030` could be two days, and so is none. */
export function readDay(text: string, format?: string, language?: string): string | undefined {
  const readings = readingsOf(text)
  if (!readings.length) return readNamedMonth(text, language)
  const known = readings.find(([one]) => one === format)
  if (known) return known[1]
  return readings.every(([, day]) => day === readings[0]![1]) ? readings[0]![1] : undefined
}

export function writeDay(day: string, format: string): string {
  const [year = '', month = '', date = ''] = day.split('-')
  return format.replace('YYYY', year).replace('MM', month).replace('DD', date)
}

export const formatsOf = (sample: string): string[] => readingsOf(sample).map(([format]) => format)

/** The format of a sample that can be read in only one way, such as `31/01/2030`. */
export function formatOfSample(sample: string): string | undefined {
  const formats = formatsOf(sample)
  return formats.length === 1 ? formats[0] : undefined
}

/** The format that a placeholder or a hint spells out. */
export function formatNamedIn(hint: string): string | undefined {
  const [, first = '', separator, second = '', third = ''] = IN_LETTERS.exec(hint) ?? []
  const order = [first, second, third].map((part) => {
    if (!/^(.)\1*$/i.test(part)) return
    if (part.length === 4) return 'YYYY'
    return /^[mм]/i.test(part) ? 'MM' : 'DD'
  })
  return ORDERS.find((one) => `${one}` === `${order}`)?.join(separator)
}
