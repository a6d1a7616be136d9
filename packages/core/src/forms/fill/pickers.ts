// A text field may open a picker, such as a calendar, when it gets the focus or a keystroke.
import { childrenOf, contains, isElement } from '../../dom/tree.js'
import { isRendered } from '../../dom/visibility.js'
import { isExpanded } from '../controls/combobox.js'
import type { Control } from '../controls/types.js'
import { Mismatch } from './mismatch.js'
import { press, pressKey } from './user.js'
import type { Waits } from './waits.js'

const floats = (element: Element) => /absolute|fixed/.test(getComputedStyle(element).position)

/** Call it before the field gets the focus. The function that it returns closes what has opened since. */
export function watchForPicker(input: Control, waits: Waits, outside: Element) {
  const changed = new Set<Node>()
  function note(records: MutationRecord[]) {
    for (const { target, addedNodes } of records)
      for (const node of [target, ...addedNodes]) changed.add(node)
  }
  const observer = new MutationObserver(note)
  const attributeFilter = ['class', 'style', 'hidden']
  observer.observe(input.ownerDocument, { subtree: true, childList: true, attributeFilter })

  function findPicker() {
    note(observer.takeRecords())
    const apart = [...changed]
      .filter(isElement)
      .filter((one) => one.isConnected && !contains(one, input) && !contains(outside, one))
    return apart
      .flatMap((one) => [one, ...childrenOf(one)])
      .find((one) => floats(one) && isRendered(one) && one.childElementCount > 0)
  }

  return async function closePicker(): Promise<void> {
    try {
      const picker = findPicker()
      if (!picker && !isExpanded(input)) return
      await waits.settle()
      const hasCalendar = !!findPicker()?.querySelector('table, [role=grid]')
      // A calendar may take typed text only at Enter, or else in a frame, which a hidden tab lacks.
      if (hasCalendar) pressKey(input, 'Enter')
      await waits.settle()
      const isRejected = hasCalendar && input.getAttribute('aria-invalid') === 'true'
      await press(outside)
      if (isRejected) throw new Mismatch('does not take this value.')
    } finally {
      observer.disconnect()
    }
  }
}
