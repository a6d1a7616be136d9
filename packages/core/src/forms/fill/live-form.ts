// A form while it is being filled: its fields as they are now, and the waits for its scripts. A field
// that changes nothing else costs neither a wait nor a new look at the others.
import { membersOf, windowOf } from '../dom.js'
import type { Value } from '../describe/contents.js'
import { nextTask } from '../../host/task.js'
import { sleep } from '../../host/timers.js'
import { isChoiceRemembered } from '../controls/combobox.js'
import { nameOf } from '../controls/kinds.js'
import { fieldsOf, isLocked, toField } from '../describe/fields.js'
import { namedControls } from '../describe/keys.js'
import type { Control, Controls, Field } from '../describe/fields.js'
import { listenLess } from '../describe/watch.js'
import type { FilledTool, PageWaits } from '../filled-tool.js'
import { enter, holds } from './enter.js'
import type { Waits } from './waits.js'

/** How long after a change a field, an option or the button may take to become ready. */
const PATIENCE_MS = 1000
const POLL_MS = 20
/** A hidden tab fires timers once a second, so there the page also gets this many turns of them. */
const LEAST_POLLS = 4

/** Not `name` or `type`, which React rewrites on every input at each render. */
const ATTRIBUTES = 'disabled readonly hidden class style aria-hidden aria-disabled'

export class LiveForm {
  /** In document order. It is replaced whenever the form is read afresh. */
  named!: Map<string, Controls>
  /** All fields, until the page changes by itself. To look at each in its turn would restyle it each time. */
  private fields: Map<string, Field> | undefined
  private keys = new Map<Control, string>()
  private size = 0
  private changedAt = -Infinity
  private pollsLeft = 0
  private mutated: Node[] = []
  private readonly observer: MutationObserver
  private readonly elements: HTMLFormControlsCollection
  private readonly page: PageWaits
  private readonly listenAgain: () => void
  readonly form: HTMLFormElement
  /** The controls and the fields as the fill found them. */
  readonly atStart: { named: Map<string, Controls>; fields: Map<string, Field> }

  private readonly waits: Waits = {
    settle: () => this.page.settle(true),
    until: async (isThere) => {
      if (isThere()) return true
      this.markChanged()
      await this.page.settle()
      while (!isThere()) if (!(await this.pause())) return false
      return true
    },
  }

  constructor(
    private readonly tool: FilledTool,
    private readonly signal?: AbortSignal,
  ) {
    const { form, followPage } = tool
    this.form = form
    this.page = followPage()
    this.elements = membersOf(form).elements
    this.observer = new (windowOf(form).MutationObserver)((records) => this.note(records))
    const attributeFilter = ATTRIBUTES.split(' ')
    this.observer.observe(form, { subtree: true, childList: true, attributeFilter })
    this.read()
    this.fields = fieldsOf(this.named)
    this.atStart = { named: this.named, fields: this.fields }
    this.listenAgain = listenLess(form)
  }

  /** The empty string for a control that has no key. */
  keyOf(control: Control): string {
    const known = this.keys.get(control)
    // A label is read again only with the whole form.
    return known ?? nameOf(control)
  }

  /** A framework may take a control out of the page, or use it for another field. */
  isAt(control: Control, key: string): boolean {
    return control.isConnected && this.keyOf(control) === key
  }

  /** The controls of a name. */
  get(name: string): Controls | undefined {
    const hasMoved = this.named.get(name)?.some((control) => !this.isAt(control, name))
    if (hasMoved || this.elements.length !== this.size) this.read()
    return this.named.get(name)
  }

  field(name: string): Field | undefined {
    const known = this.fields?.get(name)
    // A field outside the form changes unobserved.
    const isCurrent = known?.controls.every(
      (control) => this.isAt(control, name) && !isLocked(control),
    )
    return isCurrent ? known : toField(this.get(name))
  }

  /** Resolves to the value as the control spells it. */
  async enter(control: Control, content: Value): Promise<Value> {
    this.signal?.throwIfAborted()
    if (holds(control, content) && !isChoiceRemembered(control)) return content
    const entered = await enter(control, content, this.form, this.waits)
    this.markChanged()
    this.note(this.observer.takeRecords())
    const hasChangedOthers = this.mutated.splice(0).some((node) => node !== control)
    if (hasChangedOthers || this.page.isLoading()) await this.settle(true)
    return entered
  }

  markChanged(): void {
    this.changedAt = performance.now()
    this.pollsLeft = LEAST_POLLS
  }

  async settle(isBrief?: boolean): Promise<void> {
    this.fields = undefined
    await this.page.settle(isBrief)
    this.mutated = []
    // To read the form after each field that changes something would take quadratic time.
    if (!isBrief || this.elements.length !== this.size) this.read()
  }

  /** Resolves to whether it is worth another look, as it is for a while after each change. */
  async waitForPage(): Promise<boolean> {
    if (!(await this.pause())) return false
    this.read()
    return true
  }

  stop(): void {
    this.observer.disconnect()
    this.listenAgain()
  }

  /** Looks at the whole form afresh. */
  read(): void {
    this.fields = undefined
    this.size = this.elements.length
    this.named = namedControls(this.form, this.tool.options)
    this.keys = new Map()
    for (const [key, controls] of this.named) {
      for (const control of controls) if (nameOf(control) !== key) this.keys.set(control, key)
    }
  }

  private async pause(): Promise<boolean> {
    const isOver = this.pollsLeft-- <= 0 && performance.now() > this.changedAt + PATIENCE_MS
    if (isOver || this.signal?.aborted) return false
    // A timer that is set by a chain of timers may wait a whole minute in a hidden tab.
    await nextTask()
    await sleep(POLL_MS)
    return true
  }

  private note(records: MutationRecord[]) {
    for (const { target } of records) this.mutated.push(target)
  }
}
