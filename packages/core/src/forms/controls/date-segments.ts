// A date whose day, month and year are three spinbuttons in one group. Its value is `YYYY-MM-DD`.
import { findAll } from './flat-tree.js'
import type { Control, ControlKind } from './types.js'

/** The year, the month and the day. Their limits tell them apart in any language. */
function segmentsOf(group: Control): HTMLElement[] | undefined {
  const all = findAll(group, '[role=spinbutton]:not(input)')
  const upTo = (least: number, most: number) =>
    all.find((segment) => {
      const limit = Number(segment.getAttribute('aria-valuemax'))
      return limit >= least && limit <= most
    })
  const segments = [upTo(1000, Infinity), upTo(12, 12), upTo(28, 31)].filter((one) => !!one)
  return all.length === 3 && segments.length === 3 ? segments : undefined
}

/** An empty segment shows a pattern such as "mm", and may have today's number as its value. */
function numberIn(segment: HTMLElement): string | undefined {
  const isEmpty = /^(\D)\1*$/.test(segment.textContent.trim())
  return isEmpty ? undefined : (segment.getAttribute('aria-valuenow') ?? undefined)
}

export const dateSegments: ControlKind = {
  matches: (element) =>
    element.getAttribute('role') === 'group' &&
    !element.querySelector('[role=group]') &&
    !!segmentsOf(element),
  typeOf: () => 'text',
  read(group) {
    const parts = segmentsOf(group)!.map((segment, at) =>
      numberIn(segment)?.padStart(at ? 2 : 4, '0'),
    )
    return parts.some(Boolean) ? parts.join('-') : ''
  },
  async set(group, value, user) {
    const parts = (value as string).split('-')
    // The day comes last, since the year and the month decide how large it may be.
    for (const at of [0, 1, 2]) await user.typeKeys(segmentsOf(group)![at]!, parts[at] ?? '')
  },
}
