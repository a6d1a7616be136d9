export const DID_NOT_RUN = 'The tool did not run: '

export const GONE = 'it is no longer available.'
export const OTHER_SUBJECT = 'it now acts on something else. List the tools again.'
export const COVERED = 'a dialog is open in front of it. List the tools again.'
export const PAGE_LEFT = 'the browser is loading another page. List the tools again.'
export const CANCELLED = 'the call was cancelled.'

/** The SDK's own word that a call may not go on. `reason` ends the sentence. */
export class Refusal extends Error {
  constructor(
    readonly reason: string,
    options?: ErrorOptions,
  ) {
    super(DID_NOT_RUN + reason, options)
  }
}

/** Why a call that was made for an earlier subject of `tool` does not run. */
export function otherSubject(tool: { pin?: { reason: string } | undefined }): string {
  return tool.pin?.reason ?? OTHER_SUBJECT
}

/** The reason that a tool's `unavailable` option gives, if it has one. */
export function unavailableReason(unavailable: unknown): string | undefined {
  if (!unavailable) return
  return typeof unavailable === 'string' ? unavailable : 'it is unavailable for now.'
}
