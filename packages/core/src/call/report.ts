// Tells the app how its calls end.
import { inDevelopment } from '../dev/mode.js'
import type { OpenCall, Outcome } from './call.js'
import { notify } from './errors.js'
import { observers } from './page.js'
import { errorResult } from './results.js'
import type { EndedCall } from './types.js'

export function reportFailure(
  { source, name }: OpenCall,
  { outcome, error }: Outcome,
  onError: ((error: unknown) => void) | undefined,
): void {
  if (outcome === 'ok' || outcome === 'cancelled') return
  // A form library shows the person what is wrong beside their fields.
  if (source === 'person' && (error as { isShown?: boolean } | undefined)?.isShown) return
  const log = () => {
    // A person reads no answer, so nobody else would hear of it.
    if (source === 'person') console.error(error)
    else if (outcome === 'failed') inDevelopment()?.logFailure(name, error)
  }
  void notify(onError ?? log, error)
}

export function reportAnswer(
  { name, args, source, arrival }: Pick<OpenCall, 'name' | 'args' | 'source' | 'arrival'>,
  outcome: Outcome,
): void {
  const ended: EndedCall = { ...outcome, name, args, source, duration: performance.now() - arrival }
  for (const [observer] of observers) void notify(observer, ended)
}

/** The answer to an agent's call that is refused before it reaches any tool. */
export function refuseOutright(name: string, args: unknown, error: Error): object {
  const answer = errorResult(error)
  const call = { name, args, source: 'agent', arrival: performance.now() } as const
  reportAnswer(call, { outcome: 'refused', ran: false, error, answer })
  return answer
}
