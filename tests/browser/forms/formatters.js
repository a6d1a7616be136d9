// Text fields whose scripts rewrite what is typed, as real pages' do. Each has:
// - `attributes`, and `format`, which its script applies to its text;
// - `read`, which gives what a text in it means to its app;
// - `values`: what an agent sends, each with what the agent means by it.
// None of this uses the SDK's own readers, so as not to share a mistake with them.
const english = (text) => Number(text.replace(/[^\d.-]/g, ''))
const german = (text) => Number(text.replaceAll('.', '').replace(',', '.'))
const digits = (text) => text.replace(/\D/g, '')
const numbers = (...values) => values.map((value) => [value, english(`${value}`)])
const texts = (read, ...values) => values.map((value) => [value, read(value)])

const germanNumber = (attributes) => ({
  attributes,
  format: (text) => german(text).toLocaleString('de'),
  read: german,
  values: [...numbers(18.75, '18.75', 1.875, 1200, '1200.5', 7), ['18,75', 18.75]],
})

/** It reads the first three numbers in its own order, and lets days and months overflow. */
function picker(order, attributes) {
  function read(text) {
    const parts = text.match(/\d+/g).map(Number)
    const [year, month, day] = [...'ymd'].map((part) => parts[order.indexOf(part)])
    return new Date(Date.UTC(2000 + (year % 100), month - 1, day % 100)).toJSON().slice(0, 10)
  }
  function format(text) {
    const [y, m, d] = read(text).split('-')
    return [...order].map((part) => ({ y, m, d })[part]).join('/')
  }
  const values = texts(String, '2026-11-02', '2026-03-25', '2013-01-12', '2026-02-31')
  return { attributes, format, read, values }
}

export const FORMATTERS = {
  clamp: {
    attributes: 'value="1"',
    format: (text) => `${Math.min(Math.abs(english(text)), 5)}`,
    read: english,
    values: numbers(3, '4', 5, 50, -2),
  },
  cents: {
    attributes: 'value="$1,200.00"',
    format: (text) =>
      (digits(text) / 100).toLocaleString('en', { style: 'currency', currency: 'USD' }),
    read: english,
    values: numbers(1200, '120000', 12.55, '12.50', '1,200.00', '-$50.00'),
  },
  phone: {
    attributes: '',
    format: (text) => digits(text).replace(/(...)(...)(.{1,4}).*/, '($1) $2-$3'),
    read: digits,
    values: texts(digits, '5551234567', '555-123-4567', '555 000 1111', '+1 555 123 4567'),
  },
  ascii: {
    attributes: '',
    format: (text) => text.replace(/[^ -~]/g, ''),
    read: (text) => text.toLowerCase(),
    values: texts(String, 'tokyo', 'oslo', 'tokyo 東京', 'tromsø'),
  },
  german: germanNumber('value="1,5"'),
  emptyGerman: germanNumber('lang="de"'),
  dayFirst: picker('dmy', 'value="01/02/2026"'),
  monthFirst: picker('mdy', ''),
  namedFormat: picker('dmy', 'placeholder="dd/mm/yyyy"'),
}
