// Advice on form tools.
import { membersOf } from '../forms/dom.js'
import { warnOnce } from './tools.js'

export function adviseOnAction(form: HTMLFormElement, name: string): void {
  const { matches, querySelector } = membersOf(form)
  // React marks a function action with a `javascript:` URL, or with hidden fields on a server.
  if (matches('[action^="javascript:"]') || querySelector('[name^="$ACTION_"]')) {
    warnOnce(
      `The form of tool "${name}" has a React action, which does not run: execute handles every submit, so that an agent gets an answer. Use useWebMCPAction, or remove the action prop and call the action from execute.`,
    )
  }
}
