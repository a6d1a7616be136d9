export const EMPTY = {
  text: '',
  number: '',
  date: '',
  note: '',
  size: 's',
  extras: [],
  gift: false,
  speed: '',
}

export const FILLED = {
  text: 'Ada',
  number: 3,
  date: '2030-01-31',
  note: 'Ring twice',
  size: 'm',
  extras: ['a', 'c'],
  gift: true,
  speed: 'fast',
}

/** Which part of the form is locked: `lock`, while a submit runs. */
export const locks = (lock, isExecuting) =>
  Object.fromEntries(
    ['field', 'fieldset', 'readonly', 'button'].map((part) => [part, isExecuting && part === lock]),
  )
