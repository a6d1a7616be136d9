// Makes some options the choice of a combobox or a listbox, and sees that the control took them.
import { isEditable, learn, learnSpelling, optionsFor, shownBy } from '../../controls/combobox.js'
import { contentOf, typeOf } from '../../controls/kinds.js'
import type { Option } from '../../controls/options.js'
import { shownLabels } from '../../controls/shown-choice.js'
import type { Control } from '../../controls/types.js'
import { isSameText } from '../../describe/locks.js'
import { isSecret } from '../../describe/secrets.js'
import { describeChoices } from '../match-choice.js'
import { Mismatch } from '../mismatch.js'
import { blur, search, type } from '../user.js'
import type { Waits } from '../waits.js'
import { pressClearButton } from './clear.js'
import { findOption, toPlain } from './find-option.js'
import { OpenList } from './open-list.js'

const chosenIn = (control: Control) => contentOf(control) as string[]

class Choosing {
  private readonly list: OpenList

  constructor(
    private readonly control: Control,
    private readonly waits: Waits,
    /** Where a press closes the list, and nothing else. */
    private readonly outside: Element,
  ) {
    this.list = new OpenList(control, waits)
  }

  async run(texts: string[]): Promise<string[]> {
    const { control, list } = this
    const readBefore = chosenIn(control)
    const typedBefore = (control as HTMLInputElement).value
    try {
      await list.open()
      const declared = list.element?.getAttribute('aria-multiselectable')
      if (declared) learn(control, { isMultiple: declared === 'true' })
      if (typeOf(control) === 'many') return await this.chooseMany(texts, readBefore)
      if (texts.length > 1) throw new Mismatch('takes only one option.')
      return texts[0] ? await this.chooseOne(texts[0]) : await this.chooseNone()
    } catch (error) {
      // Some kits would keep a failed search as their value.
      if (list.hasSearched) search(control, typedBefore)
      await this.leave()
      throw error
    }
  }

  private remember(values: string[]) {
    learn(this.control, { choice: { shown: shownBy(this.control), values } })
  }

  private async leave() {
    await this.list.close(this.outside)
    blur(this.control)
    await this.waits.settle()
  }

  private async find(text: string): Promise<Option> {
    const option = await findOption(this.control, this.list, text, this.waits)
    if (option?.isDisabled) throw new Mismatch(`has ${JSON.stringify(option.label)} disabled.`)
    return option ?? this.refuse(text)
  }

  private refuse(text: string): never {
    if (isSecret(this.control)) throw new Mismatch('has no such option.')
    const seen = [...this.list.seen.values()]
    const lack = this.list.isCutShort ? 'did not draw all of its list, and showed' : 'has'
    const problem = `${lack} no option ${JSON.stringify(text)}`
    throw new Mismatch(
      seen.length
        ? `${problem}. Of those seen, it ${describeChoices(text, seen)}`
        : `${problem}, and showed no others.`,
    )
  }

  private async chooseOne(text: string): Promise<string[]> {
    const { control, list } = this
    const shownBefore = shownBy(control)
    const [chosenBefore] = chosenIn(control)
    // The browser submits the text of a named input, so its options are only suggestions.
    const takesAnyText = isEditable(control) && !!control.name
    const option = takesAnyText
      ? await findOption(control, list, text, this.waits)
      : await this.find(text)
    if (!option || option.element.closest('a[href]') || option.element.querySelector('a[href]')) {
      if (!takesAnyText) throw new Mismatch('has links for options, which would leave the page.')
      type(control, text)
      await this.leave()
      return chosenIn(control)[0] === text.trim() ? chosenIn(control) : this.refuse(text)
    }

    const isChosen = (chosen: string | undefined) =>
      chosen === option.value || chosen === option.label
    // To pick the chosen option again would clear it in some kits.
    if (!isChosen(chosenBefore) || list.hasSearched) await list.pick(option)
    await this.leave()
    const showsOption = () =>
      isChosen(chosenIn(control)[0]) ||
      (shownBy(control) !== shownBefore && this.showsPartOf(option))
    // If it never shows the option, the read-back tells what it shows instead.
    if ((await this.waits.until(showsOption)) && !isChosen(chosenIn(control)[0]))
      this.remember([option.value])
    return [option.value]
  }

  /** An option may say more than the closed combobox does, such as an address below a name. */
  private showsPartOf({ label }: Option): boolean {
    const [shown = ''] = shownLabels(this.control, false).map(toPlain)
    const fits = (other: string) => toPlain(other).includes(shown)
    const isAnother = [...this.list.seen.keys()].some(
      (other) => other !== label && toPlain(other) === shown,
    )
    return !!shown && fits(label) && !isAnother
  }

  private async chooseNone(): Promise<string[]> {
    const { control, list } = this
    const isEmpty = () => !chosenIn(control).length
    const blank = list
      .options()
      .find(({ value, element }) => !value || element.dataset.value === '')
    if (blank) await list.pick(blank)
    else {
      await list.close(this.outside)
      if (!(await pressClearButton(control, this.waits)) && isEditable(control))
        await list.search('')
    }
    await this.leave()
    if (blank && isSameText(chosenIn(control), [blank.label])) this.remember([])
    if (!isEmpty()) throw new Mismatch('cannot be emptied.')
    return []
  }

  private async selectedOptions(): Promise<string[]> {
    const { control, list } = this
    await list.open()
    if (list.hasSearched && (control as HTMLInputElement).value) await list.search('')
    const selected = new Set<string>()
    for await (const options of list.screens()) {
      for (const { isSelected, value } of options) if (isSelected) selected.add(value)
    }
    return [...selected]
  }

  private async chooseMany(texts: string[], readBefore: string[]): Promise<string[]> {
    const { control, list } = this
    learn(control, { choice: undefined })
    const before = await this.selectedOptions()
    // An undo knows only what the closed control showed, which may be a summary such as "+ 2".
    if (before.length && !list.isCutShort) learnSpelling(control, readBefore, before)

    // All are found before any is picked, so that one wrong label changes nothing.
    const wanted = new Set<string>()
    for (const text of texts)
      wanted.add(before.includes(text) ? text : (await this.find(text)).value)
    for (const value of new Set([...before, ...wanted])) {
      if (before.includes(value) && wanted.has(value)) continue
      const option = await this.find(value)
      if (option.isSelected !== wanted.has(value)) await list.pick(option)
    }

    const after = await this.selectedOptions()
    await this.leave()
    // The closed control may show a choice that the list does not have, which would be saved too.
    const isExplained = (shown: string) =>
      (/^\+?\s*\d+\b/.test(shown) && !list.seen.has(shown)) ||
      after.some((value) => value.includes(shown))
    if (
      !list.isCutShort &&
      !isSameText(chosenIn(control), after) &&
      chosenIn(control).every(isExplained)
    )
      this.remember(after)
    return [...wanted]
  }
}

/** Throws a `Mismatch` if the list lacks an option. Either way, the list is closed afterwards. */
export function choose(control: Control, texts: string[], waits: Waits, outside: Element) {
  return new Choosing(control, waits, outside).run(optionsFor(control, texts).filter(Boolean))
}
