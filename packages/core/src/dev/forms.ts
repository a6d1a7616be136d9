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

/** Chromium 156 keeps six digits of a fraction that it fills in: 12345.67 becomes 12345.7. */
export function adviseOnRounding(form: HTMLFormElement, name: string): void {
  for (const field of membersOf(form).querySelectorAll<HTMLInputElement>('[type=number][step]')) {
    const decimals = field.step === 'any' ? Infinity : (field.step.split('.')[1]?.length ?? 0)
    if (!decimals || (field.max && Number(field.max) <= 10 ** (6 - decimals))) continue
    warnOnce(
      `The browser rounds an agent's value for "${field.name}" in the form of tool "${name}" to six digits, so 12345.67 is submitted as 12345.7. Give the tool annotations, even {}, and the SDK fills the form itself.`,
    )
  }
}
