// Advice on what tools return.
import { warnOnce } from './tools.js'

export function adviseOnOpaqueValue(name: string): void {
  warnOnce(
    `A tool's result holds a ${name}, whose content JSON cannot see, so the agent gets only a short description. Return the text or the fields that it needs, or give the class a toJSON method.`,
  )
}
