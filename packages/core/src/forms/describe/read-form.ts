// What an agent may read of a form.
import { membersOf } from '../dom.js'
import { asArgument, valueOf } from './contents.js'
import { isHidden, kindOf, shownAmong, type Controls } from './fields.js'
import { namedControls } from './keys.js'
import { violationsIn } from './validity.js'
import { copy, pathsIn, toPath, type Entries } from '../paths.js'
import type { FilledTool } from '../filled-tool.js'
import { privacyOf } from './privacy.js'
import { Redaction } from './redaction.js'

/** The values of the form's fields, locked ones included, or else those that its library holds. */
export function readValues(
  tool: FilledTool,
  named = namedControls(tool.form, tool.options),
): Entries {
  const { library } = tool.options
  let entries: [string, unknown][] = []
  if (library && tool.schema) {
    entries = Object.keys(tool.schema.properties ?? {}).map((key) => [key, library.get(key)])
  } else {
    for (const [name, all] of named) {
      const controls = shownAmong(all.filter((one) => !isHidden(one))) as Controls
      if (!controls.length) continue
      const field = { kind: kindOf(controls)!, controls }
      if (field.kind) entries.push([name, asArgument(field, valueOf(field))])
    }
  }
  if (!entries.length) return {}
  const isKeptBack = privacyOf(tool)
  const values = Object.fromEntries(entries)
  return copy(values, (path, value) => !isKeptBack(path, value)) as Entries
}

export function readForm(tool: FilledTool): {
  values: Record<string, unknown>
  errors: Record<string, string>
} {
  const { form, options } = tool
  const values = readValues(tool)
  const readable = new Set(['', ...pathsIn(values).map(([path]) => toPath(path))])
  const issues = options.library?.issues() ?? (membersOf(form).noValidate ? [] : violationsIn(form))
  const errors = issues.filter(([name]) => readable.has(toPath(name)))
  return {
    values,
    errors: errors.length ? new Redaction(tool).apply(Object.fromEntries(errors)) : {},
  }
}
