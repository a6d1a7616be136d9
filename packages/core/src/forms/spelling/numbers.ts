// Reads a number as a field may show it: `1,200.50`, `1.200,50 €` or `($50)`.

export type DecimalMark = '.' | ','

export interface Amount {
  /** With a point and without needless zeros. It is text, since a long number would be rounded. */
  value: string
  /** A currency or `%`, or the empty string. */
  unit: string
}

/** No number is longer, and to search a whole document for one would be slow. */
const MAX_LENGTH = 100

const UNIT = /^(|%|[A-Z]{0,2}\p{Sc})$/u

/** India groups by two, but for the last three digits. */
const BODIES = {
  '.': /^(\d*|[1-9]\d{0,2}(?:[,'’ ]\d{2,3})*[,'’ ]\d{3})(?:\.(\d+))?$/,
  ',': /^(\d*|[1-9]\d{0,2}(?:[.'’ ]\d{3})+)(?:,(\d+))?$/,
}

const isUnit = (text: string) =>
  UNIT.test(text) || (text.length === 3 && Intl.supportedValuesOf('currency').includes(text))

/** What `text` says if `mark` is its decimal mark, unless it then is no number. */
export function readAmount(text: string, mark: DecimalMark): Amount | undefined {
  if (text.length > MAX_LENGTH) return
  const plain = text.trim().replace(/\s/g, ' ').replace('−', '-')
  // Accountants put a negative amount in brackets.
  const signed = plain.replace(/^\((.*)\)$/, '-$1')
  const [, before = '', body = '', after = ''] = /^([^\d.,]*)(.*\d)(\D*)$/.exec(signed) ?? []
  const [, whole, fraction = ''] = BODIES[mark].exec(body) ?? []
  const unit = (before.replace('-', '') + after).trim()
  if (!body || whole === undefined || !isUnit(unit)) return

  const digits = `${whole.replace(/\D/g, '').replace(/^0+/, '') || 0}.${fraction}`
  const size = digits.replace(/\.?0*$/, '')
  return { value: before.includes('-') && size !== '0' ? `-${size}` : size, unit }
}

/** Tries `likely` first, which decides for a text such as `1.200`. */
export function readEitherAmount(text: string, likely: DecimalMark = '.'): Amount | undefined {
  return readAmount(text, likely) ?? readAmount(text, likely === '.' ? ',' : '.')
}

/** The decimal mark of a sample that can be read in only one way. */
export function decimalMarkIn(sample: string): DecimalMark | undefined {
  const marks = (['.', ','] as const).filter((mark) => readAmount(sample, mark))
  return marks.length === 1 ? marks[0] : undefined
}

export function decimalMarkOf(language: string | undefined): DecimalMark {
  return language && (0.5).toLocaleString(language).includes(',') ? ',' : '.'
}
