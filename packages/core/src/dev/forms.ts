// Advice on form tools.
import { warnOnce } from './warn.js'

export function adviseOnAction(form: HTMLFormElement, name: string): void {
  // A field may hide the form's own methods.
  const { matches, querySelector } = Element.prototype
  // React marks a function action with a `javascript:` URL, or with hidden fields on a server.
  if (
    matches.call(form, '[action^="javascript:"]') ||
    querySelector.call(form, '[name^="$ACTION_"]')
  ) {
    warnOnce(
      `The form of tool "${name}" has a React action, which does not run: execute handles every submit, so that an agent gets an answer. Use useWebMCPAction, or remove the action prop and call the action from execute.`,
    )
  }
}

const FILL = 'Give the form tool an inputSchema, and a fill that sets the control itself.'

/** `issues` are the fields for which a call was refused, each with what was wrong. */
export function adviseOnRefusal(
  issues: readonly (readonly [string, string])[],
  hidden: Element[],
): void {
  for (const [field, problem] of issues) {
    const standsBehindControl = (control: Element) =>
      control.getAttribute('name') === field && control.matches('textarea, [aria-hidden]')
    if (problem.startsWith('has a custom control')) {
      warnOnce(
        `The control of the field "${field}" did not show an agent's value, so the call was refused. Bind the control to the value, and give it a name. ${FILL}`,
      )
    } else if (problem.startsWith('is not a field') && hidden.some(standsBehindControl)) {
      warnOnce(
        `The field "${field}" is hidden from people, so agents cannot set it. Does an editor or a custom control stand in for it? ${FILL}`,
      )
    }
  }
}

/** `controls` are those that a person can use. */
export function adviseOnUnnamedFields(name: string, controls: HTMLElement[]): void {
  const describe = (control: HTMLElement) =>
    control.id
      ? `#${control.id}`
      : (control as HTMLInputElement).labels?.[0]?.textContent.trim() || `<${control.localName}>`
  const unnamed = controls.filter((control) => !control.getAttribute('name')?.trim())
  if (!unnamed.length) return
  warnOnce(
    `The form of tool "${name}" has fields without a name, which agents cannot see: ${unnamed.map(describe).join(', ')}. Give each a name.`,
    `unnamed fields of ${name}`,
  )
}
