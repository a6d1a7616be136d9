// One call's fill: entering the values, reading them back, and taking them back.
import { FieldRefusal } from '../field-error.js'
import type { Control } from '../describe/fields.js'
import { opensList } from '../describe/locks.js'
import { validates } from '../describe/validity.js'
import { heldAt, withValueAt } from '../paths.js'
import type { Entries } from '../paths.js'
import type { FilledTool } from '../filled-tool.js'
import type { FormArguments } from './check-arguments.js'
import { callOwnFill, expectOwnFill, fillFields, type Filling } from './fields.js'
import { expectOwnFillOf, fillLibrary } from './library/fill-library.js'
import { LiveForm } from './live-form.js'
import { completeData } from './submitted-data.js'
import { privacyOf, type IsPrivate } from '../describe/privacy.js'
import {
  describeChanges,
  findOtherChanges,
  findReplacedValues,
  readAllValues,
  type AllChanges,
} from '../read-back/changes.js'
import { findLosses, readBack } from '../read-back/read-back.js'
import { revert } from '../undo/library-values.js'
import { changedSince, snapshotsOf, type Snapshots } from '../undo/snapshots.js'
import {
  isUsedDirectly,
  keeping,
  onPersonsEdit,
  restoreControls,
  restoreValues,
} from '../undo/undo.js'

export class Fill {
  readonly live: LiveForm
  /** The controls that the person changed during the fill. */
  readonly edited = new Set<Control>()
  /** The names of the fields that have had input while the form waited. */
  readonly typedIn = new Set<string>()
  private readonly filling: Filling
  private readonly stopWatching: () => void
  private readonly heldBefore: Entries
  /** Also the values that an undo leaves alone, since they are outside the schema. */
  private readonly allBefore: Entries
  /** The form as the fill left it. What differs from this later is the person's. */
  private after: { controls: Snapshots; held: Entries } | undefined
  private ownUndo: unknown
  private readonly changes: AllChanges = {
    afterFill: new Map(),
    others: new Map(),
    replaced: new Map(),
    typedIn: this.typedIn,
  }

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
    this.allBefore = { ...readAllValues(tool), ...this.heldBefore }
    this.stopWatching = onPersonsEdit(this.live, (control) => this.edited.add(control))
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

  /** Throws unless each of the agent's values still means the same. It adds those that `data` lacks. */
  readBack(data?: FormData): void {
    if (data) completeData(this.live, data, this.names)
    let isPrivate: IsPrivate | undefined
    const issues = readBack(
      this.filling.expectations,
      (name, value) => (isPrivate ??= privacyOf(this.tool))(name, value),
      data,
    )
    if (issues.length) throw new FieldRefusal(issues)
  }

  /** The fields that no longer hold the agent's value. */
  lostNames(): string[] {
    return [...new Set(findLosses(this.filling.expectations).map(({ expected }) => expected.name))]
  }

  /** The person, or a script such as a refetch, may change any field while the form waits. */
  noteChangesWhileWaiting(data: FormData): void {
    this.live.read()
    completeData(this.live, data, this.names)
    this.noteLateChanges()
    this.changes.replaced = findReplacedValues(this.tool, this.filling, data)
  }

  /** Notes the other fields again, as they are now. */
  noteLateChanges(): void {
    this.changes.others = findOtherChanges(this.tool, this.filling, this.allBefore)
  }

  /** From here on the form is the person's. */
  end(): void {
    if (this.after) return
    this.stopWatching()
    this.live.stop()
    this.live.read()
    this.after = { controls: snapshotsOf(this.live), held: this.readLibrary() }
  }

  /** Notes the fields that the agent did not name, and that the fill has led the page to change. */
  noteOtherChanges(): void {
    const others = findOtherChanges(this.tool, this.filling, this.allBefore)
    Object.assign(this.changes, { afterFill: others, others })
  }

  changedNames(): string[] {
    return [...this.changes.replaced.keys(), ...this.changes.others.keys()]
  }

  /** What the agent is told of the changes that have been noted. */
  describeChanges(): string | undefined {
    return describeChanges(this.changes)
  }

  /** Resolves to the keys of the custom controls that offer no way back to what they held. */
  async undo(): Promise<string[]> {
    this.end()
    const live = new LiveForm(this.tool)
    const kept = [...this.edited, ...changedSince(live, this.after!.controls)]
    try {
      if (typeof this.ownUndo !== 'function') return await this.putBack(live, kept)
      // The app's own undo does not know what the person has typed.
      const isPersons = (one: Control) => this.edited.has(one) || this.typedIn.has(live.keyOf(one))
      const typed = keeping(live, [], kept.filter(isPersons).filter(isUsedDirectly))
      await this.ownUndo()
      if (!typed.length) return []
      await live.settle()
      return await restoreControls(live, typed)
    } finally {
      live.stop()
    }
  }

  private async putBack(live: LiveForm, kept: Control[]): Promise<string[]> {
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
    const stuck = await restoreControls(live, controls)
    if (!library) return stuck
    // Twice, since a custom control's value may lead the page to clear a field.
    if (await restoreValues(live, library, values)) {
      await restoreControls(live, controls)
      await restoreValues(live, library, values)
    }
    return []
  }

  private readLibrary(): Entries {
    const { options, schema } = this.tool
    const { library } = options
    if (!library) return {}
    const keys = Object.keys(schema ? { ...schema.properties, ...this.filling.sent } : {})
    return Object.fromEntries(keys.map((key) => [key, heldAt(library, key)]))
  }
}
