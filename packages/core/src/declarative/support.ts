// How browsers differ in their own form tools.
import { findHost, type Host } from '../host/host.js'

/** The host, if it turns forms into tools. The polyfill does not. */
export function findFormHost(document: Document): Host | undefined {
  const view = document.defaultView
  return view && 'agentInvoked' in view.SubmitEvent.prototype ? findHost(document) : undefined
}

/**
 * Its form tools answer whatever the app does to the form meanwhile, provided that the form gives up
 * its name inside the submit event. Chromium 156's do. Those of 150 lose or swap answers.
 */
export function isSound(host: Host): boolean {
  return 'ontoolcancel' in host
}
