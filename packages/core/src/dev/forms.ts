// Advice on form tools.
import { warnOnce } from './tools.js'

export function adviseOnAction(form: HTMLFormElement, name: string): void {
  // React marks a function action with a `javascript:` URL, or with hidden fields on a server.
  if (form.matches('[action^="javascript:"]') || form.querySelector('[name^="$ACTION_"]')) {
    warnOnce(
      `The form of tool "${name}" has a React action, which does not run: execute handles every submit, so that an agent gets an answer. Remove the action prop, and call the action from execute.`,
    )
  }
}

export function adviseOnLostAnswer(name: string): void {
  warnOnce(
    `The browser cancelled a call to the form tool "${name}" although execute ran, because the form was reset, moved or changed its fields before the answer. Change the form only once isExecuting is false, hide fields in place of removing them, and use resetOnSuccess in place of reset().`,
  )
}
