// A form while it is being filled: its fields as they are now, and the waits for its scripts. A field
// that changes nothing else costs neither a wait nor a new look at the others.
import { membersOf, windowOf } from '../dom.js'
import type { Value } from '../describe/contents.js'
import {
  byName,
  controlsOf,
  fieldsOf,
  isLocked,
  stillHasName,
  toField,
} from '../describe/fields.js'
import type { Control, Controls, Field } from '../describe/fields.js'
import type { FilledTool, PageWaits } from '../filled-tool.js'
import { enter } from './enter.js'

/** How long after a change a field, an option or the button may take to become ready. */
const PATIENCE_MS = 1000
const POLL_MS = 20

const ATTRIBUTES = 'name type disabled readonly hidden class style aria-hidden aria-disabled'

export class LiveForm {
  /** In document order. It is replaced whenever the form is read afresh. */
  named!: Map<string, Controls>
  /** All fields, until the page changes by itself. To look at each in its turn would restyle it each time. */
  private fields: Map<string, Field> | undefined
  private size = 0
  private changedAt = -Infinity
  private mutated: Node[] = []
  private readonly observer: MutationObserver
  private readonly elements: HTMLFormControlsCollection
  private readonly page: PageWaits
  readonly form: HTMLFormElement
  /** The controls and the fields as the fill found them. */
  readonly atStart: { named: Map<string, Controls>; fields: Map<string, Field> }

  constructor(
    { form, followPage }: FilledTool,
    private readonly signal?: AbortSignal,
  ) {
    this.form = form
    this.page = followPage()
    this.elements = membersOf(form).elements
    this.observer = new (windowOf(form).MutationObserver)((records) => this.note(records))
    const attributeFilter = ATTRIBUTES.split(' ')
    this.observer.observe(form, { subtree: true, childList: true, attributeFilter })
    this.read()
    this.fields = fieldsOf(this.named)
    this.atStart = { named: this.named, fields: this.fields }
  }

  /** The controls of a name. */
  get(name: string): Controls | undefined {
    const hasMoved = this.named.get(name)?.some((control) => !stillHasName(control, name))
    if (hasMoved || this.elements.length !== this.size) this.read()
    return this.named.get(name)
  }

  field(name: string): Field | undefined {
    const known = this.fields?.get(name)
    // A field outside the form changes unobserved.
    const isCurrent = known?.controls.every(
      (control) => stillHasName(control, name) && !isLocked(control),
    )
    return isCurrent ? known : toField(this.get(name))
  }

  async enter(control: Control, content: Value): Promise<void> {
    this.signal?.throwIfAborted()
    if (!(await enter(control, content))) return
    this.markChanged()
    this.note(this.observer.takeRecords())
    const hasChangedOthers = this.mutated.splice(0).some((node) => node !== control)
    if (hasChangedOthers || this.page.isLoading()) await this.settle(true)
  }

  markChanged(): void {
    this.changedAt = performance.now()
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
    if (performance.now() > this.changedAt + PATIENCE_MS || this.signal?.aborted) return false
    await new Promise((resolve) => setTimeout(resolve, POLL_MS))
    this.read()
    return true
  }

  stop(): void {
    this.observer.disconnect()
  }

  private read() {
    this.fields = undefined
    this.size = this.elements.length
    this.named = byName(controlsOf(this.form))
  }

  private note(records: MutationRecord[]) {
    for (const { target } of records) this.mutated.push(target)
  }
}
