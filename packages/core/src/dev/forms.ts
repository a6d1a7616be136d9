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
