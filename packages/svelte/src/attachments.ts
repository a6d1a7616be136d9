import type { GivenOptions } from '@webmcp/core'
import { attach } from './attach.js'
import { webmcpForm, type WebMCPFormOptions } from './webmcp-form.js'
import { webmcp, type WebMCPOptions } from './webmcp.js'

/** Offers a tool while the element is on screen: `<section {@attach attachTool(() => options)}>`. */
export function attachTool<
  Args = Record<string, unknown>,
  Result = unknown,
  const Input extends object = object,
  const Output extends object = object,
  Keys extends keyof WebMCPOptions = never,
>(
  options: () => WebMCPOptions<Args, Result, Input, Output, Keys> & GivenOptions<Keys>,
): (element: Element) => () => void {
  return attach(webmcp<Args, Result, Input, Output, Keys>, options)
}

/** Makes a form a tool, and handles its submits: `<form {@attach attachForm(() => options)}>`. */
export function attachForm<Result = unknown, const Input extends object = object>(
  options: () => WebMCPFormOptions<Result, Input>,
): (form: HTMLFormElement) => () => void {
  return attach(webmcpForm<Result, Input>, options)
}
