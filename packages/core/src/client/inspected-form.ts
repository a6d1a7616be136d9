// What an inspector shows of a form: the button that a call presses, and the fields that it cannot set.
import { leftOutFields } from '../forms/describe/left-out.js'
import { listFields } from '../forms/describe/list-fields.js'
import { toPath } from '../forms/paths.js'
import { buttonsOf, hasOtherButtons, quoteButton } from '../forms/submit/find-button.js'
import type { AnyFormOptions } from '../forms/types.js'
import type { PageTool } from '../page/tools.js'

export interface InspectedForm {
  element: HTMLFormElement
  /** The buttons that could be meant to save it. */
  buttons: Element[]
  /** What a call does once the form is filled, as a sentence. */
  submission: string
  /** The fields that a person can see and an agent cannot set. */
  leftOut: { element: Element; label: string; reason: string }[]
}

function describeSubmission(form: HTMLFormElement, options: AnyFormOptions, buttons: Element[]) {
  const names = buttons.map(quoteButton).join(' or ')
  if (!options.autoSubmit)
    return `A call waits for the person to ${names ? `press ${names}` : 'submit the form'}.`
  if (buttons.length > 1 && !options.execute) {
    return `A call waits for the person, since ${names} could be meant. Mark one with data-webmcp-submit.`
  }
  if (buttons[0]) return `A call presses ${quoteButton(buttons[0])}.`
  return !options.execute && hasOtherButtons(form)
    ? 'A call is refused, since nothing says which button saves. Mark it with data-webmcp-submit.'
    : 'A call submits the form without a button.'
}

function findLeftOut(form: HTMLFormElement, options: AnyFormOptions, schema: object | undefined) {
  const unfit = leftOutFields(form, options)
  const { properties = {} } = (schema ?? {}) as { properties?: object }
  const accountedFor = [...Object.keys(properties), ...unfit.map(({ key }) => key)].map(toPath)
  const undeclared = listFields(form, options)
    .filter(({ key }) => !accountedFor.some((path) => `${toPath(key)}.`.startsWith(`${path}.`)))
    .map((field) => ({ ...field, reason: 'The tool’s input schema leaves it out.' }))
  return [...unfit, ...undeclared].map(({ element, key, label, reason }) => ({
    element,
    label: label || key || `<${element.localName}>`,
    reason,
  }))
}

/** Gives nothing for a tool that is no form, or whose form is not on the page. */
export function inspectForm(tool: PageTool): InspectedForm | undefined {
  if (!tool.contents || !tool.ownElement) return
  const element = tool.ownElement as HTMLFormElement
  const options = tool.options as AnyFormOptions
  const buttons = buttonsOf(element, options)
  return {
    element,
    buttons,
    submission: describeSubmission(element, options, buttons),
    // Without a definition, no field is offered, and the tool's own reason says why.
    leftOut: tool.definition ? findLeftOut(element, options, tool.definition.inputSchema) : [],
  }
}
