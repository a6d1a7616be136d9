// Advice on form tools.
import { warnOnce } from './warn.js'

/** How long a page may validate before it has the browser send the form after all. */
const VALIDATION_MS = 1000

/** `isSkipped` says whether the page has cancelled the submit, and `execute` has still not run. */
export function adviseOnCancelledSubmit(
  form: HTMLFormElement,
  name: string,
  isSkipped: () => boolean,
): void {
  if (!isSkipped()) return
  // A field may hide the form's own methods.
  const { matches, querySelector } = Element.prototype
  // React marks a function action with a `javascript:` URL, or with hidden fields on a server.
  const hasAction =
    matches.call(form, '[action^="javascript:"]') || querySelector.call(form, '[name^="$ACTION_"]')
  const advice = hasAction
    ? 'It has a React action, which has run in its place. Use useWebMCPAction, or drop execute to offer the form as it is.'
    : 'If execute is meant to save the form, drop the preventDefault(). If the page saves it, drop execute, which offers the form as it is.'
  const message = `The page cancelled a submit of the form of tool "${name}", so its execute did not run. ${advice}`
  if (hasAction) warnOnce(message)
  else setTimeout(() => isSkipped() && warnOnce(message), VALIDATION_MS)
}

/** `count` is the number of buttons that could be meant, and is not 1. */
export function adviseOnButtons(name: string, count: number): void {
  const problem = count
    ? `has ${count} buttons that could save it, so each call waits for the person to press one`
    : 'has no submit button, so its calls are refused'
  warnOnce(
    `The form of tool "${name}" ${problem}. Mark the button that saves it with data-webmcp-submit, or give it as the button option.`,
  )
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

/** `controls` are those that a person can use, and that have no key. */
export function adviseOnUnnamedFields(name: string, controls: HTMLElement[]): void {
  const describe = (control: HTMLElement) =>
    control.id
      ? `#${control.id}`
      : (control as HTMLInputElement).labels?.[0]?.textContent.trim() || `<${control.localName}>`
  if (!controls.length) return
  warnOnce(
    `The form of tool "${name}" has fields without a name, which agents cannot see: ${controls.map(describe).join(', ')}. Give each a name, or a label if the form has no fill or binding.`,
    `unnamed fields of ${name}`,
  )
}
