// How a text field writes numbers and dates, as far as the page shows that before anything is typed.
import { accessibleDescription, accessibleName } from '../../dom/names.js'
import { closest } from '../../dom/tree.js'
import { formatNamedIn, formatOfSample } from './dates.js'
import { decimalMarkIn, type DecimalMark } from './numbers.js'

export interface Spelling {
  decimalMark?: DecimalMark | undefined
  dateFormat?: string | undefined
  /** The page's language only helps to read. Many a German page has fields that want a point. */
  language?: string | undefined
}

function languageOf(control: Element): string | undefined {
  try {
    return Intl.getCanonicalLocales(closest(control, '[lang]')?.getAttribute('lang') ?? [])[0]
  } catch {
    // Such as `en_US`, which is no language tag.
    return
  }
}

/** `shown` has the texts that the field is known to have held, which an agent did not type. */
export function spellingOf(control: Element, shown: unknown[]): Spelling {
  const placeholder = control.getAttribute('placeholder') ?? ''
  const samples = [placeholder, ...shown].filter((sample) => typeof sample === 'string')
  const firstOf = <Found>(texts: string[], find: (text: string) => Found | undefined) =>
    texts.map(find).find(Boolean)

  // Getters, since labels are slow to find, and few values are numbers or dates.
  return {
    get decimalMark() {
      return firstOf(samples, decimalMarkIn)
    },
    get dateFormat() {
      const name = accessibleName(control)
      const hints = [placeholder, name, accessibleDescription(control, name)]
      return firstOf(hints, formatNamedIn) ?? firstOf(samples, formatOfSample)
    },
    get language() {
      return languageOf(control)
    },
  }
}
