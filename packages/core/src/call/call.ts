/** How far a call has come. It only moves forward. */
export type Phase = 'queued' | 'preparing' | 'running' | 'settling'

/** What is known of `execute`. */
export type ActionState = 'unstarted' | 'running' | 'returned' | 'threw'

/** A call on its way through the pipeline. */
export interface OpenCall {
  phase: Phase
  action: ActionState
  /** Ends the call with this failure, whatever its current step goes on to do. */
  interrupt(reason: unknown): void
}
