// One call's fill: entering the values, reading them back, and taking them back.
import { FieldRefusal } from '../field-error.js'
import { entriesIn } from '../describe/contents.js'
import type { Control } from '../describe/fields.js'
import { isSameText, opensList } from '../describe/locks.js'
import { validates } from '../describe/validity.js'
import { heldAt, isPlain, isWithin, valueAt, withValueAt } from '../paths.js'
import type { Entries } from '../paths.js'
import type { FilledTool } from '../filled-tool.js'
import type { FormArguments } from './check-arguments.js'
import { callOwnFill, expectOwnFill, fillFields, type Filling } from './fields.js'
import { expectOwnFillOf, fillLibrary } from './library/fill-library.js'
import { LiveForm } from './live-form.js'
import { privacyOf, type IsPrivate } from '../describe/privacy.js'
import { matches, quote, readBack } from '../read-back/read-back.js'
import { readValues } from '../describe/read-form.js'
import { revert } from '../undo/library-values.js'
import { changedSince, snapshotsOf, type Snapshots } from '../undo/snapshots.js'
import {
  isUsedDirectly,
  keeping,
  onPersonsEdit,
  restoreControls,
  restoreValues,
} from '../undo/undo.js'

/** Together these stay near the 1,500 characters that Chrome recommends for an output. */
const MAX_NOTED_FIELDS = 12
const MAX_VALUE_LENGTH = 120

type Leaf = [path: string, value: unknown]

/** A list counts as one value, unless `hasRows` says that the agent has filled its rows. */
function leavesIn(values: object, hasRows: (path: string) => boolean, prefix = ''): Leaf[] {
  return Object.entries(values).flatMap(([key, value]): Leaf[] =>
    isPlain(value) || (Array.isArray(value) && hasRows(prefix + key))
      ? leavesIn(value, hasRows, `${prefix}${key}.`)
      : [[prefix + key, value]],
  )
}

export class Fill {
  readonly live: LiveForm
  /** The controls that the person changed during the fill. */
  readonly edited = new Set<Control>()
  /** The names of the fields that have had input while the form waited. */
  readonly typedIn = new Set<string>()
  private readonly filling: Filling
  private readonly stopWatching: () => void
  private readonly heldBefore: Entries
  /** The form as the fill left it. What differs from this later is the person's. */
  private after: { controls: Snapshots; held: Entries } | undefined
  private ownUndo: unknown
  /** What the page made of some fields, by name. */
  private changes = new Map<string, unknown>()

  constructor(
    private readonly tool: FilledTool,
    checked: FormArguments,
    signal: AbortSignal,
  ) {
    const { form, options, schema } = tool
    this.live = new LiveForm(tool, signal)
    this.filling = {
      ...checked,
      live: this.live,
      options,
      schema,
      isValidated: validates(form),
      before: snapshotsOf(this.live),
      revealed: [],
      expectations: [],
    }
    this.heldBefore = this.readLibrary()
    this.stopWatching = onPersonsEdit(form, (control) => this.edited.add(control))
  }

  /** Each value has been put into a field of its own, though the page may have yet to react. */
  get isEntered(): boolean {
    const { library, fill } = this.tool.options
    const { expectations, sent } = this.filling
    return !library && !fill && expectations.length === Object.keys(sent).length
  }

  /** Of the fields that have been given a value. */
  get names(): Set<string> {
    return new Set(this.filling.expectations.map(({ name }) => name))
  }

  async run(): Promise<void> {
    const { filling, live } = this
    const { library, fill } = this.tool.options
    if (fill) {
      if (library) expectOwnFillOf(filling, library)
      this.ownUndo = await callOwnFill(filling)
      live.markChanged()
    } else await (library ? fillLibrary(filling, library) : fillFields(filling))
    await live.settle()
    if (fill) expectOwnFill(filling)
  }

  /** Throws for a value that was lost. */
  readBack(data?: FormData): void {
    const { changes, issues } = this.compare(data)
    if (issues.size) throw new FieldRefusal(issues)
    this.changes = changes
  }

  /** A refetch may replace a value while the form waits. */
  noteChangesWhileWaiting(data: FormData): void {
    for (const control of changedSince(this.live, this.after!.controls)) {
      this.changes.delete(this.live.keyOf(control))
    }
    for (const [name, value] of this.compare(data).changes) {
      if (![...this.typedIn].some((typed) => isWithin(typed, name))) this.changes.set(name, value)
    }
  }

  /** From here on the form is the person's. */
  end(): void {
    if (this.after) return
    this.stopWatching()
    this.live.stop()
    this.live.read()
    this.after = { controls: snapshotsOf(this.live), held: this.readLibrary() }
  }

  /** Adds the fields that the agent did not name, and that have changed. Call it after `readBack`. */
  noteOtherChanges(): void {
    const { tool, filling } = this
    const { options } = tool
    const named = this.names
    const hasChanged = (name: string, controls: Control[]) => {
      const old = entriesIn(
        this.live.atStart.named.get(name),
        (one) => filling.before.get(one)!.content,
      )
      return !isSameText(old, entriesIn(controls))
    }
    this.live.read()
    const changedControls = new Map(
      [...this.live.named].filter(
        ([name, controls]) => !named.has(name) && hasChanged(name, controls),
      ),
    )
    const hasRows = (path: string) => !named.has(path) && !!valueAt(filling.sent, path)
    for (const [path, value] of leavesIn(readValues(tool, changedControls), hasRows)) {
      const old = valueAt(this.heldBefore, path)
      // A library's values are all read, whether or not they have a field.
      const isUnchanged = options.library && options.inputSchema && matches(old, value)
      const isNamed = (filling.sent[path] ?? valueAt(filling.sent, path)) !== undefined
      if (!isNamed && !named.has(path) && !isUnchanged) this.changes.set(path, value)
    }
  }

  /** What the agent is told of the page's changes. */
  describeChanges(): string | undefined {
    const lines = [...this.changes].map(
      ([name, value]) => `${name}: ${quote(value, MAX_VALUE_LENGTH)}`,
    )
    if (!lines.length) return
    const more = lines.splice(MAX_NOTED_FIELDS).length
    if (more) lines.push(`and ${more} more`)
    return ['The page changed these fields, which became:', ...lines].join('\n')
  }

  async undo(): Promise<void> {
    this.end()
    const live = new LiveForm(this.tool)
    const kept = [...this.edited, ...changedSince(live, this.after!.controls)]
    try {
      if (typeof this.ownUndo !== 'function') return await this.putBack(live, kept)
      // The app's own undo does not know what the person has typed.
      const isPersons = (one: Control) => this.edited.has(one) || this.typedIn.has(live.keyOf(one))
      const typed = keeping(live, [], kept.filter(isPersons).filter(isUsedDirectly))
      await this.ownUndo()
      if (!typed.length) return
      await live.settle()
      await restoreControls(live, typed)
    } finally {
      live.stop()
    }
  }

  private async putBack(live: LiveForm, kept: Control[]) {
    const { library, inputSchema } = this.tool.options
    // A revealed field must be put back before the one that hides it again.
    let before = [...this.filling.revealed.reverse(), ...this.filling.before.values()]
    let values = revert(this.heldBefore, this.after!.held, this.readLibrary()) as Entries
    if (library && inputSchema) {
      for (const path of [...this.edited].map((control) => live.keyOf(control))) {
        if (path) values = withValueAt(values, path, heldAt(library, path))
      }
      // The library puts its custom controls back. To type into one would open its list.
      before = before.filter(({ name, control }) => name && !opensList(control))
    }

    const controls = keeping(live, before, kept)
    // Twice, since a custom control's value may lead the page to clear a field.
    for (let round = 0; round < 2; round++) {
      await restoreControls(live, controls)
      if (!library || !(await restoreValues(live, library, values))) return
    }
  }

  private compare(data: FormData | undefined) {
    let isPrivate: IsPrivate | undefined
    return readBack(
      this.filling.expectations,
      (name, value) => (isPrivate ??= privacyOf(this.tool))(name, value),
      data,
    )
  }

  private readLibrary(): Entries {
    const { options, schema } = this.tool
    const { library } = options
    if (!library) return {}
    const keys = Object.keys(schema ? { ...schema.properties, ...this.filling.sent } : {})
    return Object.fromEntries(keys.map((key) => [key, heldAt(library, key)]))
  }
}
