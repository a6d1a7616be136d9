import { useWebMCP } from '@webmcp/react/lazy'
import { CLEAR_DONE } from '../shared/tools'

export function Account({ onClear }: { onClear: () => string }) {
  useWebMCP({ ...CLEAR_DONE, execute: onClear })

  return (
    <section className="card">
      <div className="row">
        Signed in to the demo account <button onClick={onClear}>Clear done</button>
      </div>
    </section>
  )
}
