// The list of a combobox while a call has it open: finding an option in it, and closing it again.
import { ancestry, childrenOf, contains } from '../../../dom/tree.js'
import { isRendered } from '../../../dom/visibility.js'
import { holderOf, isEditable, isExpanded, listOf } from '../../controls/combobox.js'
import { findAll } from '../../controls/flat-tree.js'
import { listbox } from '../../controls/listbox.js'
import { hasStandIns, isVirtual, optionsIn, type Option } from '../../controls/options.js'
import type { Control } from '../../controls/types.js'
import { point, press, pressKey, search } from '../user.js'
import type { Waits } from '../waits.js'

/** How many screens of a virtual list are looked through. */
const MAX_SCREENS = 300

export class OpenList {
  /** All options that have shown, by their labels. */
  readonly seen = new Map<string, Option>()
  /** A search has put text into the combobox. */
  hasSearched = false
  /** The list has options that it did not draw. It may need frames for that, and a hidden tab has none. */
  isCutShort = false
  private readonly listsBefore: Set<Element>
  private readonly isAlwaysOpen: boolean

  constructor(
    private readonly control: Control,
    private readonly waits: Waits,
  ) {
    this.isAlwaysOpen = listbox.matches(control)
    this.listsBefore = new Set(this.renderedLists())
  }

  /** A combobox that does not name its list has the one that appeared when it opened. */
  get element(): HTMLElement | undefined {
    if (this.isAlwaysOpen) return this.control
    return listOf(this.control) ?? this.renderedLists().find((one) => !this.listsBefore.has(one))
  }

  get isOpen(): boolean {
    if (holderOf(this.control).hasAttribute('aria-expanded')) return isExpanded(this.control)
    return !!this.element && isRendered(this.element)
  }

  /** The options that are drawn now. */
  options(): Option[] {
    const options = this.element ? optionsIn(this.element) : []
    for (const one of options) if (one.label && !one.isDisabled) this.seen.set(one.label, one)
    return options
  }

  async open(): Promise<void> {
    if (this.isOpen) return
    await press(this.control)
    await this.waits.settle()
    if (this.isOpen) return
    pressKey(this.control, 'ArrowDown')
    // One that takes text may open only for a search.
    if (isEditable(this.control)) return this.waits.settle()
    await this.waits.until(() => this.isOpen || this.options().length)
  }

  async search(text: string): Promise<void> {
    this.hasSearched = true
    search(this.control, text)
    await this.waits.settle()
  }

  /** Gives the options of each screen of the list in turn, from its top. */
  async *screens(): AsyncGenerator<Option[]> {
    const scroller = this.findScroller()
    if (!scroller) {
      yield this.options()
      return this.noteEnd()
    }
    for (let screen = 0, top = 0; screen < MAX_SCREENS; screen++) {
      const before = scroller.scrollTop
      scroller.scrollTop = top
      if (screen && scroller.scrollTop <= before) return this.noteEnd()
      // The browser fires this in the next frame, and a hidden tab has none.
      scroller.dispatchEvent(new Event('scroll'))
      await this.waits.settle()
      if (!(await this.waits.until(() => this.isDrawnIn(scroller)))) break
      yield this.options()
      top = scroller.scrollTop + scroller.clientHeight
    }
    this.isCutShort = true
  }

  async pick({ element }: Option): Promise<void> {
    // Some kits choose whichever option the pointer is over.
    point(element, 'pointermove')
    await press(element)
    await this.waits.settle()
  }

  /** Escape comes last, since on a list that has closed meanwhile it would close the dialog around it. */
  async close(outside: Element): Promise<void> {
    if (this.isAlwaysOpen || !this.isOpen) return
    await press(this.findBackdrop() ?? outside)
    if (await this.waits.until(() => !this.isOpen)) return
    pressKey(this.element ?? this.control, 'Escape')
    await this.waits.until(() => !this.isOpen)
  }

  private noteEnd() {
    const last = this.element && findAll(this.element, '[role=option]').at(-1)
    const [place, size] = ['aria-posinset', 'aria-setsize'].map((name) =>
      Number(last?.getAttribute(name)),
    )
    // Stand-ins follow the keyboard, and not the scrolling.
    this.isCutShort = !!last && !hasStandIns(this.element!) && place! > 0 && place! < size!
  }

  private renderedLists(): HTMLElement[] {
    return [...this.control.ownerDocument.querySelectorAll<HTMLElement>('[role=listbox]')].filter(
      isRendered,
    )
  }

  private findScroller(): Element | undefined {
    const list = this.element
    if (!list || !isVirtual(list)) return
    const row = this.options()[0]?.element
    const isPartOfList = (one: Element) =>
      this.isAlwaysOpen ? contains(list, one) : !contains(one, this.control)
    return ancestry(row?.parentElement ?? undefined)
      .filter(isPartOfList)
      .find(
        (one) =>
          one.scrollHeight > one.clientHeight + 1 && getComputedStyle(one).overflowY !== 'visible',
      )
  }

  /** The options reach to both ends of the part that is scrolled into view. */
  private isDrawnIn(scroller: Element): boolean {
    const rows = this.options().map(({ element }) => element)
    if (!rows.length) return false
    const [view, first, last] = [scroller, rows[0]!, rows.at(-1)!].map((one) =>
      one.getBoundingClientRect(),
    )
    return first!.top - view!.top <= first!.height && view!.bottom - last!.bottom <= last!.height
  }

  /** A list that is a modal of its own closes only by a press on what it covers the page with. */
  private findBackdrop(): Element | undefined {
    const list = this.element
    const layers = ancestry(list).filter((one) => !contains(one, this.control))
    const isCover = (one: Element) =>
      !layers.includes(one) &&
      !one.textContent &&
      !hasStandIns(one as HTMLElement) &&
      getComputedStyle(one).position === 'fixed'
    return layers.slice(1).flatMap(childrenOf).find(isCover)
  }
}
