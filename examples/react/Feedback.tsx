import { useWebMCPForm } from '@webmcp/react/lazy'
import { useState } from 'react'
import { AWAITING, reasonOf, thanksFor } from '../shared/feedback'
import { SEND_FEEDBACK } from '../shared/tools'

export function Feedback() {
  const [status, setStatus] = useState('')
  const { ref, isAwaitingUser } = useWebMCPForm({
    ...SEND_FEEDBACK,
    execute(data) {
      const answer = thanksFor(data)
      setStatus(answer)
      return answer
    },
    onError: (error) => setStatus(reasonOf(error)),
  })

  return (
    <form ref={ref} className="card" onInput={() => setStatus('')}>
      <h2>Feedback</h2>
      <textarea
        name="message"
        aria-label="Message"
        toolparamdescription="What to tell the makers."
        required
      />
      <div className="row">
        <p role="status">{isAwaitingUser ? AWAITING : status}</p>
        <button type="button" data-webmcp-decline hidden={!isAwaitingUser}>
          Decline
        </button>
        <button>Send</button>
      </div>
    </form>
  )
}
