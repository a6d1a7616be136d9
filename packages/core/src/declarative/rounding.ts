// Chromium 156 keeps six digits of a number that it fills in, unless that is a 32-bit integer:
// 12345.67 becomes 12345.7. The page never sees what the agent sent.
import { membersOf } from '../forms/dom.js'
import type { FieldIssue } from '../forms/field-error.js'
import { controlsOf } from '../forms/fields/fields.js'

const DIGITS = 6
/** How it writes a large number that it has rounded, such as 4.91511e+12. */
const ROUNDED = /^-?\d\.\d{5}e\+\d+$/

function numberFields(form: HTMLFormElement): HTMLInputElement[] {
  const controls = controlsOf(form) as HTMLInputElement[]
  return controls.filter(({ name, type }) => name && (type === 'number' || type === 'range'))
}

function decimalsOf(text: string): number {
  const plain = String(Number(text) || 0)
  return plain.includes('e-') ? Infinity : (plain.split('.')[1]?.length ?? 0)
}

/** Some field takes a fraction of more than six digits, whose rounding nothing would show. */
export function mayRoundUnseen(form: HTMLFormElement): boolean {
  return numberFields(form).some(({ type, step, min, max, defaultValue, readOnly }) => {
    if (type === 'number' && readOnly) return false
    if (step.toLowerCase() === 'any' || (type === 'number' && membersOf(form).noValidate))
      return true
    const decimals = Math.max(decimalsOf(step), decimalsOf(min || defaultValue))
    const limits = type === 'range' ? [min || '0', max || '100'] : [min, max]
    const fits = (limit: string) => Math.abs(parseFloat(limit)) <= 10 ** (DIGITS - decimals)
    return decimals > 0 && !limits.every(fits)
  })
}

/** The fields that hold a large integer which the browser has rounded. */
export function roundedIn(form: HTMLFormElement): FieldIssue[] {
  return numberFields(form)
    .filter(({ value }) => ROUNDED.test(value))
    .map(({ name, value }) => [
      name,
      `was rounded to ${value} by the browser. Send it as a string.`,
    ])
}
