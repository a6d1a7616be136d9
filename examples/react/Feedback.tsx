import { useWebMCPForm } from '@webmcp/react'
import { useState } from 'react'
import { AWAITING, thanksFor } from '../shared/feedback'
import { SEND_FEEDBACK } from '../shared/tools'

export function Feedback() {
  const [thanks, setThanks] = useState('')
  const { ref, isAwaitingUser } = useWebMCPForm({
    ...SEND_FEEDBACK,
    execute(data) {
      const answer = thanksFor(data)
      setThanks(answer)
      return answer
    },
  })

  return (
    <form ref={ref} className="card">
      <h2>Feedback</h2>
      <textarea
        name="message"
        aria-label="Message"
        toolparamdescription="What to tell the makers."
        required
      />
      <div className="row">
        <p role="status">{isAwaitingUser ? AWAITING : thanks}</p>
        <button>Send</button>
      </div>
    </form>
  )
}
